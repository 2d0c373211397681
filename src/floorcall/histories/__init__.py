"""Recorded hands in: a reader for each format, one record, and one auditor."""
