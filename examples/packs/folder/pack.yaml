name: acme
version: 1.0.0
description: What a platform team asks of every workload.
