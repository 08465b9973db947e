summary: An update does not make the server fill in a default
severity: error
effect: drift
match: {platform: terraform, type: kubernetes_manifest}
each: manifestFault
when: fact.kind == "lateDefault"
message: >-
  The server will set ${fact.field} to ${show(fact.stored)}, which is planned as null, so the
  apply will fail once with "inconsistent result"
help: Write the default into the manifest.
examples:
  - file: main.tf
    old: |
      resource "kubernetes_manifest" "a" {
        manifest = {
          apiVersion = "v1"
          kind       = "Service"
          metadata   = { name = "a", namespace = "shop" }
          spec       = { ports = [{ port = 80 }] }
        }
      }
    new: |
      resource "kubernetes_manifest" "a" {
        manifest = {
          apiVersion = "v1"
          kind       = "Service"
          metadata   = { name = "a", namespace = "shop" }
          spec       = { ports = [{ port = 80 }], sessionAffinity = "ClientIP" }
        }
      }
    lines: [6]
  - file: main.tf
    old: |
      resource "kubernetes_manifest" "a" {
        manifest = {
          apiVersion = "v1"
          kind       = "Service"
          metadata   = { name = "a", namespace = "shop" }
          spec       = { ports = [{ port = 80 }] }
        }
      }
    new: |
      resource "kubernetes_manifest" "a" {
        manifest = {
          apiVersion = "v1"
          kind       = "Service"
          metadata   = { name = "a", namespace = "shop" }
          spec       = { ports = [{ port = 80 }], publishNotReadyAddresses = true }
        }
      }
    lines: []
