name: provider-changes
version: 1
description: Changes to a provider that break its users.
platforms: [provider]
