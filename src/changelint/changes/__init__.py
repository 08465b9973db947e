"""Comparing two values under a schema."""
