name: provider-sdk
version: 1
description: What the Plugin SDK's InternalValidate rejects.
platforms: [provider]
