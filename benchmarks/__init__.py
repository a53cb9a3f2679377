"""Speed and strength. Run it with `uv run --group benchmarks python -m benchmarks [GAME ...]`."""
