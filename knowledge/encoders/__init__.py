"""BERT-family models on ONNX Runtime, without PyTorch."""
