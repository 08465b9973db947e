"""Plain YAML and JSON files that a JSON Schema describes."""
