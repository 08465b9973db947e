name: kubernetes
version: 1
description: What an API server refuses or rewrites, beyond what its schemas say.
platforms: [kubernetes]
