name: pulumi
version: 1
description: The resource options of Pulumi programs and exported stacks.
platforms: [pulumi]
