summary: A manifest has no status
severity: error
effect: invalid
match: {platform: terraform, type: kubernetes_manifest}
each: manifestFault
when: fact.kind == "status"
message: The provider refuses a manifest with a status key, even a null one
help: Remove it.
examples:
  - file: main.tf
    new: |
      resource "kubernetes_manifest" "a" {
        manifest = {
          apiVersion = "v1"
          kind       = "ConfigMap"
          metadata   = { name = "a", namespace = "shop" }
          data       = { mode = "a" }
          status     = null
        }
      }
    lines: [7]
  - file: main.tf
    new: |
      resource "kubernetes_manifest" "a" {
        manifest = {
          apiVersion = "v1"
          kind       = "ConfigMap"
          metadata   = { name = "a", namespace = "shop" }
          data       = { mode = "a" }
        }
      }
    lines: []
