"""Providers and bridges read from their Go source."""
