summary: An update does not make the server change another field
description: >-
  An update plans every field that the manifest does not change with its old value, whether it is
  in computed_fields or not.
severity: error
effect: drift
match: {platform: terraform, type: kubernetes_manifest}
each: manifestFault
when: fact.kind == "sideEffect"
message: >-
  This change makes the server change ${fact.follower}, so the apply will fail once with
  "inconsistent result"
help: >-
  The change is made all the same. To avoid the failure, list `${fact.follower}` in
  computed_fields and change something in it at the same time.
examples:
  - file: main.tf
    old: |
      resource "kubernetes_manifest" "a" {
        manifest = {
          apiVersion = "v1"
          kind       = "Secret"
          metadata   = { name = "a", namespace = "shop" }
          stringData = { mode = "a" }
        }
        computed_fields = ["metadata", "stringData"]
      }
    new: |
      resource "kubernetes_manifest" "a" {
        manifest = {
          apiVersion = "v1"
          kind       = "Secret"
          metadata   = { name = "a", namespace = "shop" }
          stringData = { mode = "b" }
        }
        computed_fields = ["metadata", "stringData"]
      }
    lines: [6]
  - file: main.tf
    old: |
      resource "kubernetes_manifest" "a" {
        manifest = {
          apiVersion = "v1"
          kind       = "Secret"
          metadata   = { name = "a", namespace = "shop" }
          data       = { mode = "YQ==" }
        }
        computed_fields = ["metadata", "stringData"]
      }
    new: |
      resource "kubernetes_manifest" "a" {
        manifest = {
          apiVersion = "v1"
          kind       = "Secret"
          metadata   = { name = "a", namespace = "shop" }
          data       = { mode = "Yg==" }
        }
        computed_fields = ["metadata", "stringData"]
      }
    lines: []
