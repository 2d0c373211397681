"""Benchmarks against other engines. `python -m benchmarks --help` lists the parts."""
