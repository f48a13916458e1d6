"""The tool contract, and the one executor that runs every tool."""
