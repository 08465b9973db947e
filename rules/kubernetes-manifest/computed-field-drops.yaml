summary: An entry of computed_fields does not drop the value that it names
description: >-
  The provider looks the value up in the manifest as Terraform typed it. A literal is an object
  there, in which a step such as ["key"] finds nothing.
severity: error
effect: drift
match: {platform: terraform, type: kubernetes_manifest}
each: manifestFault
when: fact.kind == "dropped"
message: The provider will leave the value at ${show(self)} out when it creates the object
help: List `${fact.cure}` in its place.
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
        computed_fields = ["data[\"mode\"]"]
      }
    lines: [8]
  - file: main.tf
    new: |
      resource "kubernetes_manifest" "a" {
        manifest = {
          apiVersion = "v1"
          kind       = "ConfigMap"
          metadata   = { name = "a", namespace = "shop" }
          data       = tomap({ mode = "a" })
        }
        computed_fields = ["data[\"mode\"]"]
      }
    lines: []
