"""BERT-family models on ONNX Runtime, without PyTorch."""

import os

# Otherwise it reports to Microsoft from the moment that it is imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
