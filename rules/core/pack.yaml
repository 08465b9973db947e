name: core
version: 1
description: What the schema keywords mean, on every platform.
