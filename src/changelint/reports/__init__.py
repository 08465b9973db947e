"""Formats of the report. They only present what the engine found."""
