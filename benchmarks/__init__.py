"""Measurements of the rules and of the built site. Run one as `python -m benchmarks.<name>`."""
