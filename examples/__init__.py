"""Plug-ins to copy into a shop folder."""
