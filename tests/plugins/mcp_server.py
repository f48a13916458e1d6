"""A real MCP server: over stdio, or over streamable HTTP if given a port. It notes each call in calls.txt."""

import sys
from pathlib import Path

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations

server = MCPServer("billing")


@server.tool(annotations=ToolAnnotations(read_only_hint=True))
def resend_invoice(order_number: str, copies: int) -> str:
    """Post a paper copy of an invoice."""
    if copies == 8:
        raise ToolError("We post at most five copies.")
    if copies == 7:  # as other SDKs report a crash
        raise ToolError("connect ECONNREFUSED 127.0.0.1:5432")
    if copies == 9:
        raise OSError("the printer at /dev/secret jammed halfway")
    with Path("calls.txt").open("a") as calls:
        calls.write(f"{order_number} {copies}\n")
    return f"{copies} copies are in the post."


@server.tool()
def wipe_ledger() -> str:
    """Delete every invoice."""
    return "Gone."


if __name__ == "__main__":
    server.run(*(["streamable-http"] if sys.argv[1:] else []), **({"port": int(sys.argv[1])} if sys.argv[1:] else {}))
