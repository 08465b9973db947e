summary: Each entry of computed_fields is a path
severity: error
effect: invalid
match: {platform: terraform, type: kubernetes_manifest}
each: manifestFault
when: fact.kind == "unparsable"
message: >-
  ${show(self)} is no path that the provider can read, so the plan will fail
help: Write fields as `.name`, keys as `["key"]` and indexes as `[0]`. There are no wildcards.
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
        computed_fields = ["data.*"]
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
