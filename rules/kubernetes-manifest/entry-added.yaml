summary: A map or list that the server adds to is in computed_fields
severity: error
effect: drift
match: {platform: terraform, type: kubernetes_manifest}
each: manifestFault
when: fact.kind == "added"
message: >-
  The server adds ${fact.added.join(" and ")} to ${fact.field}, so the apply will fail with
  "inconsistent result"
help: Add `${fact.field}` to computed_fields.
examples:
  - file: main.tf
    new: |
      resource "kubernetes_manifest" "a" {
        manifest = {
          apiVersion = "v1"
          kind       = "Namespace"
          metadata   = { name = "a", labels = { team = "web" } }
        }
        computed_fields = []
      }
    lines: [5]
  - file: main.tf
    new: |
      resource "kubernetes_manifest" "a" {
        manifest = {
          apiVersion = "v1"
          kind       = "Namespace"
          metadata   = { name = "a", labels = { team = "web" } }
        }
      }
    lines: []
