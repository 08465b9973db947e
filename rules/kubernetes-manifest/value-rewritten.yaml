summary: A manifest holds each value as the server stores it
description: >-
  The write has happened by the time Terraform notices. After a create the resource is tainted, so
  each later apply replaces it and fails again.
severity: error
effect: drift
match: {platform: terraform, type: kubernetes_manifest}
each: manifestFault
when: fact.kind == "rewritten"
message: >-
  ${fact.stored == null ? "The server does not keep " + fact.field : "The server stores " +
  fact.field + " as " + show(fact.stored)}, so the apply will fail with "inconsistent result"
help: >-
  ${fact.stored == null ? "Leave it out" : "Write the stored form"}, or add `${fact.cure}` to
  computed_fields.
fix: {title: Write what the server stores, fact: true, safe: true}
examples:
  - file: main.tf
    new: |
      resource "kubernetes_manifest" "a" {
        manifest = {
          apiVersion = "v1"
          kind       = "ResourceQuota"
          metadata   = { name = "a", namespace = "shop" }
          spec       = { hard = { cpu = "0.5" } }
        }
      }
    lines: [6]
  - file: main.tf
    new: |
      resource "kubernetes_manifest" "a" {
        manifest = {
          apiVersion = "v1"
          kind       = "ResourceQuota"
          metadata   = { name = "a", namespace = "shop" }
          spec       = { hard = { cpu = "500m" } }
        }
      }
    lines: []
  - file: main.tf
    new: |
      resource "kubernetes_manifest" "a" {
        manifest = {
          apiVersion = "v1"
          kind       = "ResourceQuota"
          metadata   = { name = "a", namespace = "shop" }
          spec       = { hard = { cpu = "0.5" } }
        }
        computed_fields = ["spec.hard"]
      }
    lines: []
