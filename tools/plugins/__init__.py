"""Tools that a shop adds: Python files, HTTP calls declared in YAML, and MCP servers."""
