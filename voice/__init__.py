"""Speech to text and text to speech, on this server. Audio stays in memory and is never stored."""

# Turns off ONNX Runtime's telemetry before Piper imports it.
import knowledge.encoders  # noqa: F401
