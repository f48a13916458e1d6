"""Rebuilds the adapters that ship with Sendback. Only this folder needs PyTorch."""
