"""Speed and strength. Run all of it with `uv run --group benchmarks python -m benchmarks`."""
