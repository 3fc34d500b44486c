"""Inference, selection, ordering, simulated crowds and metrics. Nothing here does I/O."""
