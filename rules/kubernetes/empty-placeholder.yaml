summary: A value that a controller fills is left out, not written empty
description: >-
  Each apply claims the field and blanks it, and the controller fills it again. Argo CD shows the
  object as out of sync, and server-side apply reports a conflict.
severity: warning
effect: drift
match:
  platform: kubernetes
  type: [APIService, ClusterRole, CustomResourceDefinition, MutatingWebhookConfiguration,
         ValidatingWebhookConfiguration]
at:
  - webhooks[*].clientConfig.caBundle
  - spec.caBundle
  - spec.conversion.webhook.clientConfig.caBundle
  - rules
# Cg== is a lone line break, which older generators write.
when: 'key == "rules" ? has(object.aggregationRule) && self == [] : self in ["", "Cg=="]'
message: ${key} is an empty placeholder, and will differ as soon as a controller fills it
help: Leave ${key} out.
fix: {title: Remove the placeholder, remove: true}
supersedes: [kubernetes/stored-differently]
examples:
  - file: hook.yaml
    new: |
      apiVersion: apiregistration.k8s.io/v1
      kind: APIService
      metadata: {name: v1.example.com}
      spec:
        caBundle: ""
    lines: [5]
  - file: hook.yaml
    new: |
      apiVersion: apiregistration.k8s.io/v1
      kind: APIService
      metadata: {name: v1.example.com}
      spec:
        caBundle: Y2E=
    lines: []
