"""Long measurements. See docs/benchmarks.md."""
