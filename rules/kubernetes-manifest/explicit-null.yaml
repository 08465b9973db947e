summary: A manifest holds no null
description: >-
  The provider takes a null scalar, list or map for a value that was just removed, and plans it as
  unknown each time.
severity: error
effect: drift
match: {platform: terraform, type: kubernetes_manifest}
each: manifestFault
when: fact.kind == "null"
message: >-
  ${fact.field} is null, so every plan will show an update
help: Leave the key out, for example with `merge`. Listing it in computed_fields does not help.
fix: {title: Remove the null, fact: true, safe: true}
examples:
  - file: main.tf
    new: |
      resource "kubernetes_manifest" "a" {
        manifest = {
          apiVersion = "v1"
          kind       = "ConfigMap"
          metadata   = { name = "a", namespace = "shop" }
          data       = { mode = "a" }
          immutable  = null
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
