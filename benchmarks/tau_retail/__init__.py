"""τ²-bench's retail shop on Sendback. Its data isn't part of the project: pass the folder that holds it."""
