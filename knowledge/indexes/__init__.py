"""Searchable copies of the passages. The database is the record; an index can always be rebuilt."""
