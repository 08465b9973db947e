"""Providers read from the JSON files that their builds leave behind."""
