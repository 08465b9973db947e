"""YAML rules: their packs, their settings and their evaluation."""
