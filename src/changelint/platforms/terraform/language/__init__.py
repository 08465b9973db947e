"""The Terraform language: values, types, expressions and functions."""
