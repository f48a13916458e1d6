"""Outside systems and file formats, each behind a small protocol."""
