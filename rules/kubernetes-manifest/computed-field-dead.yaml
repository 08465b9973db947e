summary: Each entry of computed_fields names a value
severity: warning
effect: ineffective
match: {platform: terraform, type: kubernetes_manifest}
each: manifestFault
when: fact.kind == "dead"
message: >-
  ${show(self)} does nothing: ${fact.reason}
help: The provider matches a path step for step, and says nothing when it matches no value.
examples:
  - file: main.tf
    new: |
      resource "kubernetes_manifest" "a" {
        manifest = {
          apiVersion = "v1"
          kind       = "ConfigMap"
          metadata   = { name = "a", namespace = "shop" }
          data       = { mode = "a" }
        }
        computed_fields = ["data.mode"]
      }
    lines: [8]
  - file: main.tf
    new: |
      resource "kubernetes_manifest" "a" {
        manifest = {
          apiVersion = "v1"
          kind       = "ConfigMap"
          metadata   = { name = "a", namespace = "shop" }
          data       = { mode = "a" }
        }
        computed_fields = ["data"]
      }
    lines: []
