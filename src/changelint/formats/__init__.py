"""YAML and JSON: values first, and positions only when something must be pointed at."""
