"""Custom resources, checked by their definitions."""
