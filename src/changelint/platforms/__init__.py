"""The built-in platforms. Each package is a plugin, and the core imports none by name."""
