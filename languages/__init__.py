"""All that Sendback knows of each language: one folder of data apiece. docs/languages.md lists the files."""
