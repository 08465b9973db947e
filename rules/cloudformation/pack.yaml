name: cloudformation
version: 1
description: What CloudFormation does with a changed template, beyond what its schemas say.
platforms: [cloudformation, cloudformation-exports]
