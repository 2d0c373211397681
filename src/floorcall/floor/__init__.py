"""Turning what was seen and heard into a legal action or a floor decision."""
