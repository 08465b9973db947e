name: provider-bridge
version: 1
description: Overrides that the Pulumi Terraform bridge rejects or silently ignores.
platforms: [provider]
