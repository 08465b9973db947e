summary: A manifest has a namespace exactly if its kind has
severity: error
effect: invalid
match: {platform: terraform, type: kubernetes_manifest}
each: manifestFault
when: fact.kind == "namespace"
message: >-
  ${fact.wanted ? "The provider refuses a namespaced object without metadata.namespace" : "The
  provider refuses a namespace on a cluster-scoped object"}
help: >-
  ${fact.wanted ? "Name one; there is no default." : "Remove it."}
examples:
  - file: main.tf
    new: |
      resource "kubernetes_manifest" "a" {
        manifest = {
          apiVersion = "v1"
          kind       = "ConfigMap"
          metadata   = { name = "a" }
        }
      }
    lines: [5]
  - file: main.tf
    new: |
      resource "kubernetes_manifest" "a" {
        manifest = {
          apiVersion = "v1"
          kind       = "Namespace"
          metadata   = { name = "a", namespace = "shop" }
        }
      }
    lines: [5]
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
