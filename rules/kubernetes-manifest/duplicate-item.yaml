summary: The items of a keyed list have different keys
severity: error
effect: invalid
match: {platform: terraform, type: kubernetes_manifest}
each: manifestFault
when: fact.kind == "duplicate"
message: >-
  ${fact.field} has the same ${fact.keys.join(" and ")} as an earlier item,
  which a server-side apply refuses
help: Remove one of the two.
examples:
  - file: main.tf
    new: |
      resource "kubernetes_manifest" "a" {
        manifest = {
          apiVersion = "v1"
          kind       = "Pod"
          metadata   = { name = "a", namespace = "shop" }
          spec = {
            containers = [{
              name  = "app"
              image = "shop/app:1"
              env = [
                { name = "MODE", value = "a" },
                { name = "MODE", value = "b" },
              ]
            }]
          }
        }
      }
    lines: [12]
  - file: main.tf
    new: |
      resource "kubernetes_manifest" "a" {
        manifest = {
          apiVersion = "v1"
          kind       = "Pod"
          metadata   = { name = "a", namespace = "shop" }
          spec = {
            containers = [{
              name  = "app"
              image = "shop/app:1"
              env = [
                { name = "MODE", value = "a" },
                { name = "LEVEL", value = "b" },
              ]
            }]
          }
        }
      }
    lines: []
