"""Terraform and Pulumi providers: their schemas, and the overrides that bridge them."""
