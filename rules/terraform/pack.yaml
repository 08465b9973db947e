name: terraform
version: 1
description: What Terraform and OpenTofu do with a change, apart from any provider.
platforms: [terraform]
