match: {platform: kubernetes, type: Namespace}
fields:
  metadata.labels["example.com/cost-center"]:
    immutable: {reason: Our admission webhook keeps a namespace in its cost center.}
