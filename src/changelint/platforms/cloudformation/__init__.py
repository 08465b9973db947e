"""AWS CloudFormation templates. See docs/cloudformation.md."""
