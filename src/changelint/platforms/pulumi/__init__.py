"""Pulumi YAML programs and exported stacks. See docs/pulumi.md."""
