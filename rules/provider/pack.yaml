name: provider
version: 1
description: What Terraform and both plugin libraries demand of a provider schema.
platforms: [provider]
