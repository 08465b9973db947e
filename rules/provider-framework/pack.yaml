name: provider-framework
version: 1
description: What the Plugin Framework's ValidateImplementation and server reject.
platforms: [provider]
