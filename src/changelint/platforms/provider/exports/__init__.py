"""A provider's schemas as JSON Schema, for checking the configurations that use it."""
