"""Measurements of the built site in Chromium. Run one as `python -m benchmarks.<name>`."""
