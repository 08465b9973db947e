"""CEL: the language of rules and of conditional keywords."""
