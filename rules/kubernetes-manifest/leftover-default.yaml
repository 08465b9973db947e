summary: An update leaves behind no default that has lost its purpose
severity: error
effect: rejected
match: {platform: terraform, type: kubernetes_manifest}
each: manifestFault
when: fact.kind == "leftover"
message: >-
  The server filled in ${fact.field}, and the provider will send it again although it no longer
  applies, so the apply will fail
help: Apply the old manifest with that value written out first, then make this change.
examples:
  - file: main.tf
    old: &node_port |
      resource "kubernetes_manifest" "a" {
        manifest = {
          apiVersion = "v1"
          kind       = "Service"
          metadata   = { name = "a", namespace = "shop" }
          spec       = { ports = [{ port = 80 }], type = "NodePort" }
        }
      }
    new: |
      resource "kubernetes_manifest" "a" {
        manifest = {
          apiVersion = "v1"
          kind       = "Service"
          metadata   = { name = "a", namespace = "shop" }
          spec       = { ports = [{ port = 80 }], type = "ClusterIP" }
        }
      }
    lines: [6]
  - {file: main.tf, old: *node_port, new: *node_port, lines: []}
