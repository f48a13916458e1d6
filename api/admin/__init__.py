"""The back office's pages. They only read: their forms call the routes of `api.staff`."""
