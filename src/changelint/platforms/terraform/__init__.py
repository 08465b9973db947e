"""Terraform and OpenTofu: modules are evaluated and planned with no state and no provider."""
