"""Nebari's nebari-config.yaml. See docs/nebari.md."""
