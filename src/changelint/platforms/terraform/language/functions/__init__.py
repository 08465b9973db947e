"""Terraform's built-in functions. Each module registers its own when it is imported."""
