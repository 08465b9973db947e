summary: computed_fields keeps the labels and annotations
severity: warning
effect: drift
match: {platform: terraform, type: kubernetes_manifest}
each: manifestFault
when: fact.kind == "defaultsLost"
message: >-
  This list replaces the default, so ${fact.lost.join(" and ")} must stay exactly as written
help: >-
  Add ${fact.lost.map(text, show(text)).join(" and ")}, or what a controller adds there will show
  in every plan and fail every apply.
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
        computed_fields = ["data"]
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
        computed_fields = ["data", "metadata.annotations", "metadata.labels"]
      }
    lines: []
