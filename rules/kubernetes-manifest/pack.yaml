name: kubernetes-manifest
version: 1
description: What makes Terraform's kubernetes_manifest fail after the apply, or differ for ever.
platforms: [terraform]
