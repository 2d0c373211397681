"""Typed input in, answers out: hand text, and the three one-decision questions."""
