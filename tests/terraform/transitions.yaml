# Each entry is a change, with «old|new» where its two sides differ, and the plan that
# OpenTofu 1.11.5 makes for it. tests/differential/test_opentofu.py holds the plans to that.
# `differs` says why changelint predicts another plan.

ignore a map key written with a dot:
  plan: {null_resource.a: replaced}
  main.tf: |
    resource "null_resource" "a" {
      triggers = { a = «1|2» }
      lifecycle {
        ignore_changes = [triggers.a]
      }
    }

ignore a whole map that becomes unknown:
  plan: {null_resource.a: replaced, random_pet.p: replaced}
  main.tf: |
    resource "random_pet" "p" {
      length = «2|3»
    }
    resource "null_resource" "a" {
      triggers = zipmap([random_pet.p.id], ["x"])
      lifecycle {
        ignore_changes = [triggers]
      }
    }

ignore a map key whose value becomes unknown:
  plan: {random_pet.p: replaced}
  main.tf: |
    resource "random_pet" "p" {
      length = «2|3»
    }
    resource "null_resource" "a" {
      triggers = { a = random_pet.p.id }
      lifecycle {
        ignore_changes = [triggers["a"]]
      }
    }

ignore a map key when the map is dropped:
  plan: {}
  main.tf: |
    resource "null_resource" "a" {
      «triggers = { a = 1 }|»
      lifecycle {
        ignore_changes = [triggers["a"]]
      }
    }

ignore an attribute of a dynamic value:
  plan: {}
  main.tf: |
    resource "terraform_data" "a" {
      triggers_replace = { a = «1|2», b = 1 }
      lifecycle {
        ignore_changes = [triggers_replace.a]
      }
    }

ignore an attribute beside the changed one:
  plan: {terraform_data.a: replaced}
  main.tf: |
    resource "terraform_data" "a" {
      triggers_replace = { a = 1, b = «1|2» }
      lifecycle {
        ignore_changes = [triggers_replace.a]
      }
    }

ignore a key of an object hides its siblings:
  plan: {}
  main.tf: |
    resource "terraform_data" "a" {
      triggers_replace = { a = 1, b = «1|2» }
      lifecycle {
        ignore_changes = [triggers_replace["a"]]
      }
    }

ignore a key of a dynamic map:
  plan: {terraform_data.a: replaced}
  main.tf: |
    resource "terraform_data" "a" {
      triggers_replace = tomap({ a = 1, b = «1|2» })
      lifecycle {
        ignore_changes = [triggers_replace["a"]]
      }
    }

ignore a list item:
  plan: {}
  main.tf: |
    resource "tls_private_key" "k" {
      algorithm = "ED25519"
    }
    resource "tls_self_signed_cert" "c" {
      private_key_pem = tls_private_key.k.private_key_pem
      validity_period_hours = 8760
      allowed_uses = []
      dns_names = ["«a|c».test", "b.test"]
      lifecycle {
        ignore_changes = [dns_names[0]]
      }
    }

ignore a list item that is added:
  plan: {tls_self_signed_cert.c: replaced}
  main.tf: |
    resource "tls_private_key" "k" {
      algorithm = "ED25519"
    }
    resource "tls_self_signed_cert" "c" {
      private_key_pem = tls_private_key.k.private_key_pem
      validity_period_hours = 8760
      allowed_uses = []
      dns_names = ["a.test"«|, "b.test"»]
      lifecycle {
        ignore_changes = [dns_names[1]]
      }
    }

ignore into a list of blocks with no index:
  plan: fails
  main.tf: |
    resource "tls_private_key" "k" {
      algorithm = "ED25519"
    }
    resource "tls_self_signed_cert" "c" {
      private_key_pem = tls_private_key.k.private_key_pem
      validity_period_hours = 8760
      allowed_uses = []
      subject {
        common_name = "a"
      }
      «|lifecycle {
        ignore_changes = [subject.common_name]
      }»
    }

ignore with a splat:
  plan: fails
  main.tf: |
    resource "tls_private_key" "k" {
      algorithm = "ED25519"
    }
    resource "tls_self_signed_cert" "c" {
      private_key_pem = tls_private_key.k.private_key_pem
      validity_period_hours = 8760
      allowed_uses = []
      subject {
        common_name = "a"
      }
      «|lifecycle {
        ignore_changes = [subject[*].common_name]
      }»
    }

ignore a list by key:
  plan: fails
  main.tf: |
    resource "tls_private_key" "k" {
      algorithm = "ED25519"
    }
    resource "tls_self_signed_cert" "c" {
      private_key_pem = tls_private_key.k.private_key_pem
      validity_period_hours = 8760
      allowed_uses = []
      dns_names = ["a.test"]
      «|lifecycle {
        ignore_changes = [dns_names["a"]]
      }»
    }

ignore a list by quoted index:
  plan: {}
  main.tf: |
    resource "tls_private_key" "k" {
      algorithm = "ED25519"
    }
    resource "tls_self_signed_cert" "c" {
      private_key_pem = tls_private_key.k.private_key_pem
      validity_period_hours = 8760
      allowed_uses = []
      dns_names = ["«a|b».test"]
      lifecycle {
        ignore_changes = [dns_names["0"]]
      }
    }

ignore a map by number:
  plan: {null_resource.a: replaced}
  main.tf: |
    resource "null_resource" "a" {
      triggers = { 0 = «1|2» }
      lifecycle {
        ignore_changes = [triggers[0]]
      }
    }

ignore a block attribute by key:
  plan: fails
  main.tf: |
    resource "tls_private_key" "k" {
      algorithm = "ED25519"
    }
    resource "tls_self_signed_cert" "c" {
      private_key_pem = tls_private_key.k.private_key_pem
      validity_period_hours = 8760
      allowed_uses = []
      subject {
        common_name = "a"
      }
      «|lifecycle {
        ignore_changes = [subject[0]["common_name"]]
      }»
    }

ignore a whole block that is added:
  plan: {}
  main.tf: |
    resource "tls_private_key" "k" {
      algorithm = "ED25519"
    }
    resource "tls_self_signed_cert" "c" {
      private_key_pem = tls_private_key.k.private_key_pem
      validity_period_hours = 8760
      allowed_uses = []
      «|subject {
        common_name = "a"
      }»
      lifecycle {
        ignore_changes = [subject]
      }
    }

ignore an attribute of a block that is added:
  plan: {tls_self_signed_cert.c: replaced}
  main.tf: |
    resource "tls_private_key" "k" {
      algorithm = "ED25519"
    }
    resource "tls_self_signed_cert" "c" {
      private_key_pem = tls_private_key.k.private_key_pem
      validity_period_hours = 8760
      allowed_uses = []
      «|subject {
        common_name = "a"
      }»
      lifecycle {
        ignore_changes = [subject[0].common_name]
      }
    }

ignore a quoted name:
  plan: {}
  main.tf: |
    resource "random_pet" "a" {
      length = «2|3»
      lifecycle {
        ignore_changes = ["length"]
      }
    }

ignore an argument that does not exist:
  plan: fails
  main.tf: |
    resource "random_pet" "a" {
      «|lifecycle {
        ignore_changes = [lenght]
      }»
    }

ignore all inside a list:
  plan: fails
  main.tf: |
    resource "random_pet" "a" {
      «|lifecycle {
        ignore_changes = [all]
      }»
    }

ignore through self:
  plan: fails
  main.tf: |
    resource "random_pet" "a" {
      «|lifecycle {
        ignore_changes = [self.length]
      }»
    }

ignore an argument that is dropped:
  plan: {}
  main.tf: |
    resource "random_pet" "a" {
      «length = 3|»
      lifecycle {
        ignore_changes = [length]
      }
    }

an ignored change does not cascade:
  plan: {}
  main.tf: |
    resource "random_pet" "a" {
      length = «2|3»
      lifecycle {
        ignore_changes = [length]
      }
    }
    resource "null_resource" "n" {
      triggers = { v = random_pet.a.length }
    }

a replacement uses the ignored value as written:
  plan: {null_resource.n: replaced, random_pet.a: replaced}
  main.tf: |
    resource "random_pet" "a" {
      length = «2|3»
      prefix = "«a|b»"
      lifecycle {
        ignore_changes = [length]
      }
    }
    resource "null_resource" "n" {
      triggers = { v = random_pet.a.length }
    }

trigger on an unchanged attribute:
  plan: {}
  main.tf: |
    resource "terraform_data" "a" {
      input = «1|2»
    }
    resource "random_pet" "t" {
      lifecycle {
        replace_triggered_by = [terraform_data.a.id]
      }
    }

trigger on a changed attribute:
  plan: {random_pet.t: replaced}
  main.tf: |
    resource "terraform_data" "a" {
      input = «1|2»
    }
    resource "random_pet" "t" {
      lifecycle {
        replace_triggered_by = [terraform_data.a.output]
      }
    }

trigger on an unchanged argument of a replaced resource:
  plan: {random_pet.a: replaced}
  main.tf: |
    resource "random_pet" "a" {
      length = «2|3»
      prefix = "p"
    }
    resource "random_pet" "t" {
      lifecycle {
        replace_triggered_by = [random_pet.a.prefix]
      }
    }

trigger on the id of a replaced resource:
  plan: {random_pet.a: replaced, random_pet.t: replaced}
  main.tf: |
    resource "random_pet" "a" {
      length = «2|3»
    }
    resource "random_pet" "t" {
      lifecycle {
        replace_triggered_by = [random_pet.a.id]
      }
    }

trigger on an attribute of a created resource:
  plan: {}
  main.tf: |
    «|resource "terraform_data" "a" {}»
    resource "random_pet" "t" {
      «|lifecycle {
        replace_triggered_by = [terraform_data.a.id]
      }»
    }

trigger on a resource that gains an instance:
  plan: {}
  main.tf: |
    resource "terraform_data" "a" {
      count = «1|2»
    }
    resource "random_pet" "t" {
      lifecycle {
        replace_triggered_by = [terraform_data.a]
      }
    }

trigger on a resource that loses an instance:
  plan: {'terraform_data.a[1]': deleted}
  main.tf: |
    resource "terraform_data" "a" {
      count = «2|1»
    }
    resource "random_pet" "t" {
      lifecycle {
        replace_triggered_by = [terraform_data.a]
      }
    }

trigger on another index:
  plan: {}
  main.tf: |
    resource "terraform_data" "a" {
      count = 2
      input = count.index == 1 ? «1|2» : 0
    }
    resource "random_pet" "t" {
      lifecycle {
        replace_triggered_by = [terraform_data.a[0]]
      }
    }

trigger on a nested value:
  plan: {}
  main.tf: |
    resource "terraform_data" "a" {
      input = { x = 1, y = «1|2» }
    }
    resource "random_pet" "t" {
      lifecycle {
        replace_triggered_by = [terraform_data.a.input.x]
      }
    }

trigger on a missing resource:
  plan: fails
  main.tf: |
    resource "random_pet" "t" {
      «|lifecycle {
        replace_triggered_by = [terraform_data.a]
      }»
    }

trigger on a missing attribute:
  plan: {}
  main.tf: |
    resource "terraform_data" "a" {}
    resource "random_pet" "t" {
      «|lifecycle {
        replace_triggered_by = [terraform_data.a.nope]
      }»
    }

trigger on a data source:
  plan: fails
  main.tf: |
    data "local_file" "d" {
      filename = "main.tf"
    }
    resource "random_pet" "t" {
      «|lifecycle {
        replace_triggered_by = [data.local_file.d]
      }»
    }

trigger indexed by a variable:
  plan: fails
  main.tf: |
    variable "i" {
      default = 0
    }
    resource "terraform_data" "a" {
      count = 1
    }
    resource "random_pet" "t" {
      «|lifecycle {
        replace_triggered_by = [terraform_data.a[var.i]]
      }»
    }

trigger on a sensitivity change:
  plan: {random_pet.t: replaced}
  main.tf: |
    resource "terraform_data" "a" {
      input = «"x"|sensitive("x")»
    }
    resource "random_pet" "t" {
      lifecycle {
        replace_triggered_by = [terraform_data.a]
      }
    }

trigger on a type change:
  plan: {random_pet.t: replaced}
  main.tf: |
    resource "terraform_data" "a" {
      input = «["x"]|tolist(["x"])»
    }
    resource "random_pet" "t" {
      lifecycle {
        replace_triggered_by = [terraform_data.a]
      }
    }

a dynamic value changes its primitive type:
  plan: {terraform_data.a: replaced}
  main.tf: |
    resource "terraform_data" "a" {
      triggers_replace = «1|"1"»
    }

a dynamic value changes its collection type:
  plan: {terraform_data.a: replaced}
  main.tf: |
    resource "terraform_data" "a" {
      triggers_replace = «["x"]|tolist(["x"])»
    }

a dynamic value gains a null attribute:
  plan: {terraform_data.a: replaced}
  main.tf: |
    resource "terraform_data" "a" {
      triggers_replace = { a = 1«|, b = null» }
    }

a dynamic value becomes empty:
  plan: {terraform_data.a: replaced}
  main.tf: |
    resource "terraform_data" "a" {
      «|triggers_replace = []»
    }

a map gains a null entry:
  plan: {}
  main.tf: |
    resource "null_resource" "a" {
      triggers = { a = 1«|, b = null» }
    }

moves in a chain:
  plan: {}
  main.tf: |
    resource "random_pet" "«a|c»" {}
    «|moved {
      from = random_pet.b
      to = random_pet.c
    }
    moved {
      from = random_pet.a
      to = random_pet.b
    }»

moves in a cycle:
  plan: fails
  main.tf: |
    resource "random_pet" "«a|c»" {}
    «|moved {
      from = random_pet.b
      to = random_pet.a
    }
    moved {
      from = random_pet.a
      to = random_pet.b
    }»

a move with two destinations:
  plan: fails
  main.tf: |
    resource "random_pet" "«a|b»" {}
    «|resource "random_pet" "c" {}
    moved {
      from = random_pet.a
      to = random_pet.b
    }
    moved {
      from = random_pet.a
      to = random_pet.c
    }»

a move with two sources:
  plan: fails
  main.tf: |
    resource "random_pet" "«a|c»" {}
    «resource "random_pet" "b" {}|moved {
      from = random_pet.a
      to = random_pet.c
    }
    moved {
      from = random_pet.b
      to = random_pet.c
    }»

a move to an address in use:
  plan: {random_pet.a: deleted}
  main.tf: |
    resource "random_pet" "b" {}
    «resource "random_pet" "a" {}|moved {
      from = random_pet.a
      to = random_pet.b
    }»

a move to an undeclared address:
  plan: {random_pet.bb: deleted}
  main.tf: |
    resource "random_pet" "«a|b»" {}
    «|moved {
      from = random_pet.a
      to = random_pet.bb
    }»

a move between types:
  plan: fails
  main.tf: |
    resource "«random_pet|random_string»" "a" {
      length = 2
    }
    «|moved {
      from = random_pet.a
      to = random_string.a
    }»

a move from a resource to a module:
  plan: fails
  main.tf: |
    «resource "random_pet" "a" {}|moved {
      from = random_pet.a
      to = module.m
    }»

a move from null_resource with other triggers:
  plan: {terraform_data.a: replaced}
  main.tf: |
    resource "«null_resource|terraform_data»" "a" {
      «triggers|triggers_replace» = { v = "«1|2»" }
    }
    «|moved {
      from = null_resource.a
      to = terraform_data.a
    }»

a move keeps the keys:
  plan: {}
  main.tf: |
    resource "random_pet" "«a|b»" {
      for_each = toset(["x", "y"])
    }
    «|moved {
      from = random_pet.a
      to = random_pet.b
    }»

a move and a new count:
  plan: {random_pet.b: deleted}
  main.tf: |
    resource "random_pet" "«a|b»" {
      «|count = 1»
    }
    «|moved {
      from = random_pet.a
      to = random_pet.b
    }»

a move into for_each:
  plan: {}
  main.tf: |
    resource "random_pet" "a" {
      «|for_each = toset(["x"])»
    }
    «|moved {
      from = random_pet.a
      to = random_pet.a["x"]
    }»

a move out of count:
  plan: {'random_pet.a[0]': deleted}
  main.tf: |
    resource "random_pet" "a" {
      «count = 2|»
    }
    «|moved {
      from = random_pet.a[1]
      to = random_pet.a
    }»

a move and a change:
  plan: {random_pet.b: replaced}
  main.tf: |
    resource "random_pet" "«a|b»" {
      length = «2|3»
    }
    «|moved {
      from = random_pet.a
      to = random_pet.b
    }»

for_each is added:
  plan: {random_pet.a: deleted}
  main.tf: |
    resource "random_pet" "a" {
      «|for_each = toset(["x"])»
    }

count is dropped from two:
  plan: {'random_pet.a[1]': deleted}
  main.tf: |
    resource "random_pet" "a" {
      «count = 2|»
    }

a move into a module instance:
  plan: {}
  main.tf: |
    module "m" {
      source = "./m"
      «|for_each = toset(["x"])»
    }
    «|moved {
      from = module.m
      to = module.m["x"]
    }»
  m/main.tf: |
    resource "random_pet" "a" {}

a move inside a repeated module:
  plan: {}
  main.tf: |
    module "m" {
      source = "./m"
      count = 2
    }
  m/main.tf: |
    resource "random_pet" "«a|b»" {}
    «|moved {
      from = random_pet.a
      to = random_pet.b
    }»

a move inside a moved module:
  plan: {}
  main.tf: |
    module "«m|n»" {
      source = "./m"
    }
    «|moved {
      from = module.m
      to = module.n
    }»
  m/main.tf: |
    resource "random_pet" "«a|b»" {}
    «|moved {
      from = random_pet.a
      to = random_pet.b
    }»

a count inside a moved module:
  plan: {module.n.random_pet.a: deleted}
  main.tf: |
    module "«m|n»" {
      source = "./m"
    }
    «|moved {
      from = module.m
      to = module.n
    }»
  m/main.tf: |
    resource "random_pet" "a" {
      «|count = 1»
    }

a module loses its count:
  plan: {}
  main.tf: |
    module "m" {
      source = "./m"
      «count = 1|»
    }
  m/main.tf: |
    resource "random_pet" "a" {}

a module call is dropped:
  plan: {module.m.random_pet.a: deleted}
  main.tf: |
    resource "terraform_data" "keep" {}
    «module "m" {
      source = "./m"
    }|»
  m/main.tf: |
    resource "random_pet" "a" {}

a module moves to another folder:
  plan: {}
  main.tf: |
    module "m" {
      source = "./«m|n»"
    }
  m/main.tf: |
    resource "random_pet" "a" {}
  n/main.tf: |
    resource "random_pet" "a" {
      length = 2
    }

modules feed each other:
  plan: {module.m.random_pet.a: replaced}
  main.tf: |
    module "m" {
      source = "./m"
      first = «2|3»
      second = module.n.first
    }
    module "n" {
      source = "./m"
      first = module.m.first
      second = 1
    }
  m/main.tf: |
    variable "first" {}
    variable "second" {}
    resource "random_pet" "a" {
      length = var.second
    }
    output "first" {
      value = var.first
    }
    output "second" {
      value = var.second
    }

null is passed to a variable that is not nullable:
  plan: {}
  main.tf: |
    module "m" {
      source = "./m"
      «|n = null»
    }
  m/main.tf: |
    variable "n" {
      default = 5
      nullable = false
    }
    resource "random_pet" "a" {
      length = var.n
    }

null is passed to a nullable variable:
  plan: {module.m.random_pet.a: replaced}
  main.tf: |
    module "m" {
      source = "./m"
      «|n = null»
    }
  m/main.tf: |
    variable "n" {
      default = 5
    }
    resource "random_pet" "a" {
      length = var.n
    }

a removed block that destroys:
  plan: {random_pet.a: deleted}
  main.tf: |
    «resource "random_pet" "a" {}|removed {
      from = random_pet.a
      lifecycle {
        destroy = true
      }
    }»

a removed block with no lifecycle:
  plan: {}
  main.tf: |
    «resource "random_pet" "a" {}|removed {
      from = random_pet.a
    }»

a removed block for a module:
  plan: {}
  main.tf: |
    «module "m" {
      source = "./m"
      count = 2
    }|removed {
      from = module.m
      lifecycle {
        destroy = false
      }
    }»
  m/main.tf: |
    resource "random_pet" "a" {}

a removed block for what is still declared:
  plan: fails
  main.tf: |
    resource "random_pet" "a" {}
    «|removed {
      from = random_pet.a
      lifecycle {
        destroy = false
      }
    }»

a resource is disabled:
  plan: {random_pet.a: deleted}
  main.tf: |
    resource "random_pet" "a" {
      lifecycle {
        enabled = «true|false»
      }
    }

count gives way to enabled:
  plan: {}
  main.tf: |
    resource "random_pet" "a" {
      «count = 1|lifecycle {
        enabled = true
      }»
    }

prevent_destroy and a lower count:
  plan: fails
  main.tf: |
    resource "random_pet" "a" {
      count = «1|0»
      lifecycle {
        prevent_destroy = true
      }
    }

prevent_destroy and a lower module count:
  plan: fails
  main.tf: |
    module "m" {
      source = "./m"
      count = «2|1»
    }
  m/main.tf: |
    resource "random_pet" "a" {
      lifecycle {
        prevent_destroy = true
      }
    }

prevent_destroy and a dropped module:
  plan: {module.m.random_pet.a: deleted}
  main.tf: |
    resource "terraform_data" "keep" {}
    «module "m" {
      source = "./m"
    }|»
  m/main.tf: |
    resource "random_pet" "a" {
      lifecycle {
        prevent_destroy = true
      }
    }

prevent_destroy arrives with the change:
  plan: fails
  main.tf: |
    resource "random_pet" "a" {
      length = «2|3»
      «|lifecycle {
        prevent_destroy = true
      }»
    }

an override file wins:
  plan: {}
  main.tf: |
    resource "random_pet" "a" {
      length = «2|3»
    }
  override.tf: |
    resource "random_pet" "a" {
      length = 4
    }

an override file changes:
  plan: {random_pet.a: replaced}
  main.tf: |
    resource "random_pet" "a" {
      length = 2
    }
  a_override.tf: |
    resource "random_pet" "a" {
      length = «4|5»
    }

an override keeps the rest of lifecycle:
  plan: {}
  main.tf: |
    resource "random_pet" "a" {
      length = «2|3»
      lifecycle {
        ignore_changes = [length]
      }
    }
  override.tf: |
    resource "random_pet" "a" {
      lifecycle {
        create_before_destroy = true
      }
    }

an override replaces nested blocks:
  plan: {}
  main.tf: |
    resource "tls_private_key" "k" {
      algorithm = "ED25519"
    }
    resource "tls_self_signed_cert" "c" {
      private_key_pem = tls_private_key.k.private_key_pem
      validity_period_hours = 8760
      allowed_uses = []
      subject {
        organization = "«a|b»"
      }
    }
  override.tf: |
    resource "tls_self_signed_cert" "c" {
      subject {
        common_name = "x"
      }
    }

an override of a local and a default:
  plan: {}
  main.tf: |
    variable "n" {
      default = «1|2»
    }
    locals {
      p = "«a|b»"
    }
    resource "random_pet" "a" {
      length = var.n
      prefix = local.p
    }
  override.tf: |
    variable "n" {
      default = 3
    }
    locals {
      p = "c"
    }

a tofu file hides its tf file:
  plan: {}
  main.tf: |
    resource "random_pet" "a" {
      length = «2|3»
    }
  main.tofu: |
    resource "random_pet" "a" {}

auto variables files go by name:
  plan: {}
  main.tf: |
    variable "n" {}
    resource "random_pet" "a" {
      length = var.n
    }
  a.auto.tfvars: |
    n = «2|3»
  b.auto.tfvars.json: |
    {"n": 4}

a JSON variables file beats the native one:
  plan: {random_pet.a: replaced}
  main.tf: |
    variable "n" {}
    resource "random_pet" "a" {
      length = var.n
    }
  terraform.tfvars: |
    n = 2
  terraform.tfvars.json: |
    {"n": «3|4»}

JSON syntax with templates and blocks:
  plan: {tls_self_signed_cert.c: replaced}
  main.tf: |
    resource "tls_private_key" "k" {
      algorithm = "ED25519"
    }
  cert.tf.json: |
    {"locals": {"n": "«a|b»"}, "resource": {"tls_self_signed_cert": {"c": {"//": "A comment.",
    "private_key_pem": "${tls_private_key.k.private_key_pem}", "validity_period_hours": 1e4,
    "allowed_uses": [], "subject": {"common_name": "${upper(local.n)}.test"}}}}}

JSON syntax with lifecycle:
  plan: {}
  main.tf: |
    variable "n" {
      default = «2|3»
    }
  pet.tf.json: |
    {"resource": {"random_pet": {"a": {"length": "${var.n}",
    "lifecycle": {"ignore_changes": ["length"]}}}}}

a static block becomes dynamic:
  plan: {}
  main.tf: |
    resource "tls_private_key" "k" {
      algorithm = "ED25519"
    }
    resource "tls_self_signed_cert" "c" {
      private_key_pem = tls_private_key.k.private_key_pem
      validity_period_hours = 8760
      allowed_uses = []
      «subject {
        common_name = "a"
      }|dynamic "subject" {
        for_each = ["a"]
        iterator = it
        content {
          common_name = it.value
        }
      }»
    }

a dynamic block runs empty:
  plan: {tls_self_signed_cert.c: replaced}
  main.tf: |
    resource "tls_private_key" "k" {
      algorithm = "ED25519"
    }
    resource "tls_self_signed_cert" "c" {
      private_key_pem = tls_private_key.k.private_key_pem
      validity_period_hours = 8760
      allowed_uses = []
      dynamic "subject" {
        for_each = [«"a"|»]
        content {
          common_name = subject.value
        }
      }
    }

count indexes shift:
  plan: {'random_pet.a[0]': replaced, 'random_pet.a[1]': replaced, 'random_pet.a[2]': deleted}
  main.tf: |
    locals {
      names = [«"a", |»"b", "c"]
    }
    resource "random_pet" "a" {
      count = length(local.names)
      prefix = local.names[count.index]
    }

a splat grows:
  plan: {null_resource.n: replaced}
  main.tf: |
    resource "random_pet" "a" {
      count = «1|2»
    }
    resource "null_resource" "n" {
      triggers = { v = join(",", random_pet.a[*].id) }
    }

the length of a splat is known:
  plan: {'random_pet.a[0]': replaced, 'random_pet.a[1]': replaced}
  main.tf: |
    resource "random_pet" "a" {
      count = 2
      length = «2|3»
    }
    resource "null_resource" "n" {
      triggers = { v = length(random_pet.a[*].id) }
    }

a reference is wrapped in try:
  plan: {}
  main.tf: |
    resource "random_pet" "a" {
      count = 1
    }
    resource "null_resource" "n" {
      triggers = { v = «random_pet.a[0].id|try(element(concat(random_pet.a[*].id, [""]), 0), null)» }
    }

a template over a reference becomes a call:
  plan: {}
  main.tf: |
    resource "random_pet" "a" {}
    resource "null_resource" "n" {
      triggers = { v = «"x-${random_pet.a.id}"|join("-", ["x", format("%s", random_pet.a.id)])» }
    }

a template over a reference changes:
  plan: {null_resource.n: replaced}
  main.tf: |
    resource "random_pet" "a" {}
    resource "null_resource" "n" {
      triggers = { v = "«x|y»-${random_pet.a.id}" }
    }

try makes a whole value unknown:
  plan: {null_resource.n: replaced, random_pet.a: replaced}
  main.tf: |
    resource "random_pet" "a" {
      length = «2|3»
    }
    resource "null_resource" "n" {
      triggers = { v = try([random_pet.a.id, "x"], [])[1] }
    }

flatten keeps its shape:
  plan: {random_pet.a: replaced}
  main.tf: |
    resource "random_pet" "a" {
      length = «2|3»
    }
    resource "null_resource" "n" {
      triggers = { v = flatten([["x"], [random_pet.a.id]])[0] }
    }

coalesce stops at a known value:
  plan: {random_pet.a: replaced}
  main.tf: |
    resource "random_pet" "a" {
      length = «2|3»
    }
    resource "null_resource" "n" {
      triggers = { v = coalesce("x", random_pet.a.id) }
    }

lookup beside an unknown:
  plan: {random_pet.a: replaced}
  main.tf: |
    resource "random_pet" "a" {
      length = «2|3»
    }
    resource "null_resource" "n" {
      triggers = { v = lookup({ a = "x", b = random_pet.a.id }, "a", "") }
    }

merge beside an unknown:
  plan: {random_pet.a: replaced}
  main.tf: |
    resource "random_pet" "a" {
      length = «2|3»
    }
    resource "null_resource" "n" {
      triggers = { v = merge({ a = "x" }, { b = random_pet.a.id }).a }
    }

equal branches under an unknown condition:
  plan: {null_resource.n: replaced, random_pet.a: replaced}
  main.tf: |
    resource "random_pet" "a" {
      length = «2|3»
    }
    resource "null_resource" "n" {
      triggers = { v = random_pet.a.id == "" ? "x" : "x" }
    }

a false operand beside an unknown:
  plan: {random_pet.a: replaced}
  main.tf: |
    resource "random_pet" "a" {
      length = «2|3»
    }
    resource "null_resource" "n" {
      triggers = { v = random_pet.a.id == "" && false }
    }

a null argument of a replaced resource:
  plan: {random_pet.a: replaced}
  main.tf: |
    resource "random_pet" "a" {
      length = «2|3»
    }
    resource "null_resource" "n" {
      triggers = { v = coalesce(random_pet.a.prefix, "none") }
    }

an output follows its input:
  plan: {}
  main.tf: |
    resource "terraform_data" "a" {
      input = "x"
    }
    resource "null_resource" "n" {
      triggers = { v = «"x"|terraform_data.a.output» }
    }

an output of a replaced resource:
  plan: {null_resource.n: replaced, terraform_data.a: replaced}
  main.tf: |
    resource "terraform_data" "a" {
      input = "x"
      triggers_replace = «1|2»
    }
    resource "null_resource" "n" {
      triggers = { v = terraform_data.a.output }
    }

a computed value of an updated resource:
  plan: {null_resource.n: replaced}
  main.tf: |
    resource "time_offset" "a" {
      base_rfc3339 = "2020-01-01T00:00:00Z"
      offset_days = «1|2»
    }
    resource "null_resource" "n" {
      triggers = { v = time_offset.a.rfc3339 }
    }

count from a replaced resource:
  plan: fails
  main.tf: |
    resource "random_integer" "a" {
      min = 1
      max = «1|2»
    }
    «|resource "random_pet" "b" {
      count = random_integer.a.result
    }»

count from an unchanged resource:
  plan: {}
  main.tf: |
    resource "random_integer" "a" {
      min = 1
      max = 1
    }
    «|resource "random_pet" "b" {
      count = random_integer.a.result
    }»

for_each values may be unknown:
  plan: {random_pet.a: replaced}
  main.tf: |
    resource "random_pet" "a" {
      length = «2|3»
    }
    «|resource "random_pet" "b" {
      for_each = { x = random_pet.a.id }
    }»

for_each over a list:
  plan: fails
  main.tf: |
    resource "random_pet" "a" {}
    «|resource "random_pet" "b" {
      for_each = ["x"]
    }»

for_each over a set of numbers:
  plan: fails
  main.tf: |
    resource "random_pet" "a" {}
    «|resource "random_pet" "b" {
      for_each = toset([1])
    }»

a negative count:
  plan: fails
  main.tf: |
    resource "random_pet" "a" {
      count = «0|-1»
    }

count with for_each:
  plan: fails
  main.tf: |
    resource "random_pet" "a" {
      count = 1
      «|for_each = {}»
    }

a data source is read during the plan:
  plan: {}
  main.tf: |
    resource "terraform_data" "a" {
      input = «1|2»
    }
    data "local_file" "«d|e»" {
      filename = "in.txt"
    }
    resource "null_resource" "n" {
      triggers = { v = data.local_file.«d|e».content }
    }
  in.txt: |
    hi

a data source refers to an updated resource:
  plan: {null_resource.n: replaced}
  main.tf: |
    resource "terraform_data" "a" {
      input = ["in.txt", «1|2»]
    }
    data "local_file" "d" {
      filename = terraform_data.a.input[0]
    }
    resource "null_resource" "n" {
      triggers = { v = data.local_file.d.content }
    }
  in.txt: |
    hi

a local shields a data source:
  plan: {}
  main.tf: |
    resource "terraform_data" "a" {
      input = ["in.txt", «1|2»]
    }
    locals {
      name = terraform_data.a.input[0]
    }
    data "local_file" "d" {
      filename = local.name
    }
    resource "null_resource" "n" {
      triggers = { v = data.local_file.d.content }
    }
  in.txt: |
    hi

a data source depends on an unchanged resource:
  plan: {}
  main.tf: |
    resource "terraform_data" "a" {}
    data "local_file" "d" {
      filename = "in.txt"
      «|depends_on = [terraform_data.a]»
    }
    resource "null_resource" "n" {
      triggers = { v = data.local_file.d.content }
    }
  in.txt: |
    hi

a module's depends_on defers its data sources:
  plan: {module.m.null_resource.n: replaced}
  main.tf: |
    resource "terraform_data" "a" {
      input = «1|2»
    }
    module "m" {
      source = "./m"
      depends_on = [terraform_data.a]
    }
  m/main.tf: |
    data "local_file" "d" {
      filename = "in.txt"
    }
    resource "null_resource" "n" {
      triggers = { v = data.local_file.d.content }
    }
  in.txt: |
    hi

a data source depends on a changed module:
  plan: {null_resource.n: replaced}
  main.tf: |
    module "m" {
      source = "./m"
    }
    data "local_file" "d" {
      filename = "in.txt"
      depends_on = [module.m]
    }
    resource "null_resource" "n" {
      triggers = { v = data.local_file.d.content }
    }
  m/main.tf: |
    resource "terraform_data" "a" {
      input = «1|2»
    }
  in.txt: |
    hi

a deferred data source keeps its arguments:
  plan: {}
  main.tf: |
    resource "terraform_data" "a" {
      input = «1|2»
    }
    data "local_file" "d" {
      filename = "in.txt"
      depends_on = [terraform_data.a]
    }
    resource "null_resource" "n" {
      triggers = { v = data.local_file.d.filename }
    }
  in.txt: |
    hi

a timestamp in a trigger:
  plan: {null_resource.n: replaced}
  main.tf: |
    resource "null_resource" "n" {
      triggers = { v = formatdate("YYYY", timestamp()) }
    }

an ignored timestamp:
  plan: {}
  main.tf: |
    resource "null_resource" "n" {
      triggers = { v = uuid() }
      lifecycle {
        ignore_changes = [triggers]
      }
    }

a timestamp passes through a resource:
  plan: {null_resource.n: replaced}
  main.tf: |
    resource "terraform_data" "a" {
      input = timestamp()
    }
    resource "null_resource" "n" {
      triggers = { v = terraform_data.a.output }
    }

a template file in a module:
  plan: {}
  main.tf: |
    module "m" {
      source = "./m"
    }
  m/main.tf: |
    resource "null_resource" "n" {
      triggers = { v = templatefile("${path.module}/t.tftpl", { names = ["a"] }) }
    }
  m/t.tftpl: |
    %{ for name in names }«${name}|${lower(name)}»%{ endfor }

a set of files changes:
  plan: {'random_pet.a["docs/a.txt"]': deleted}
  main.tf: |
    resource "random_pet" "a" {
      for_each = fileset(path.module, "**/*.{«txt,|»md}")
    }
  docs/a.txt: |
    a
  b.md: |
    b

an argument that does not exist:
  plan: fails
  main.tf: |
    resource "random_pet" "a" {
      «|lenght = 3»
    }

a required argument is dropped:
  plan: fails
  main.tf: |
    resource "random_string" "a" {
      «length = 3|»
    }

a value of the wrong type:
  plan: fails
  main.tf: |
    resource "random_pet" "a" {
      length = «2|"two"»
    }

a block written as an argument:
  plan: fails
  main.tf: |
    resource "tls_private_key" "k" {
      algorithm = "ED25519"
    }
    resource "tls_self_signed_cert" "c" {
      private_key_pem = tls_private_key.k.private_key_pem
      validity_period_hours = 8760
      allowed_uses = []
      «|subject = { common_name = "a" }»
    }

a resource is declared twice:
  plan: fails
  main.tf: |
    resource "random_pet" "a" {}
    «|resource "random_pet" "a" {}»

a rename with an import block:
  plan: {random_integer.a: deleted}
  main.tf: |
    resource "random_integer" "«a|b»" {
      min = 1
      max = 1
    }
    «|import {
      to = random_integer.b
      id = "1,1,1"
    }»
    resource "null_resource" "n" {
      triggers = { v = random_integer.«a|b».max }
    }

an empty tuple stands for an empty set:
  plan: {'random_pet.a["x"]': deleted}
  main.tf: |
    variable "on" {
      default = «true|false»
    }
    resource "random_pet" "a" {
      for_each = var.on ? toset(["x"]) : []
    }

a key cascades into a certificate:
  plan: {tls_private_key.k: replaced, tls_self_signed_cert.c: replaced}
  main.tf: |
    resource "tls_private_key" "k" {
      algorithm = "«ED25519|ECDSA»"
    }
    resource "tls_self_signed_cert" "c" {
      private_key_pem = tls_private_key.k.private_key_pem
      validity_period_hours = 8760
      allowed_uses = []
    }

a file's hash cascades:
  plan: {local_file.a: replaced, null_resource.n: replaced}
  main.tf: |
    resource "local_file" "a" {
      filename = "out.txt"
      content = "«a|b»"
    }
    resource "null_resource" "n" {
      triggers = { v = local_file.a.content_sha256 }
    }

a time stays through an update:
  plan: {}
  main.tf: |
    resource "time_sleep" "a" {
      create_duration = "«1|2»ms"
    }
    resource "null_resource" "n" {
      triggers = { v = time_sleep.a.id }
    }

a certificate stays through an update:
  plan: {}
  main.tf: |
    resource "tls_private_key" "k" {
      algorithm = "ED25519"
    }
    resource "tls_self_signed_cert" "c" {
      private_key_pem = tls_private_key.k.private_key_pem
      validity_period_hours = 8760
      allowed_uses = []
      early_renewal_hours = «1|2»
    }
    resource "null_resource" "n" {
      triggers = { v = tls_self_signed_cert.c.cert_pem }
    }

a whole resource is used:
  plan: {random_pet.a: replaced, terraform_data.b: replaced}
  main.tf: |
    resource "random_pet" "a" {
      length = «2|3»
    }
    resource "terraform_data" "b" {
      triggers_replace = random_pet.a
    }

a whole resource is used and stays:
  plan: {}
  main.tf: |
    resource "random_pet" "«a|c»" {}
    resource "terraform_data" "b" {
      triggers_replace = random_pet.«a|c»
    }
    «|moved {
      from = random_pet.a
      to = random_pet.c
    }»

a new resource is used:
  plan: {null_resource.n: replaced}
  main.tf: |
    «|resource "random_pet" "a" {}»
    resource "null_resource" "n" {
      triggers = { v = «"x"|random_pet.a.id» }
    }

a workspace name is the same on both sides:
  plan: {}
  main.tf: |
    resource "random_pet" "a" {
      prefix = «terraform.workspace|"${terraform.workspace}"»
    }

a variable gains a type:
  plan: {null_resource.n: replaced}
  main.tf: |
    variable "n" {
      default = ["b", "a"]
      «|type = set(string)»
    }
    resource "null_resource" "n" {
      triggers = { v = join(",", var.n) }
    }

ignore a key that a variable's map lacks:
  plan: {}
  main.tf: |
    variable "m" {
      type = map(string)
      default = { a = "«1|2»" }
    }
    resource "random_pet" "a" {
      keepers = var.m
      lifecycle {
        ignore_changes = [keepers["a"], keepers["b"]]
      }
    }

create_before_destroy from a variable:
  plan: fails
  main.tf: |
    variable "early" {
      default = true
    }
    resource "random_pet" "a" {
      «|lifecycle {
        create_before_destroy = var.early
      }»
    }

a lifecycle argument is misspelt:
  plan: fails
  main.tf: |
    resource "random_pet" "a" {
      «|lifecycle {
        ignore_change = [length]
      }»
    }

a module lacks a required input:
  plan: fails
  main.tf: |
    module "m" {
      source = "./m"
      «n = 2|»
    }
  m/main.tf: |
    variable "n" {}
    resource "random_pet" "a" {
      length = var.n
    }

a module is given an input that it lacks:
  plan: fails
  main.tf: |
    module "m" {
      source = "./m"
      «|n = 2»
    }
  m/main.tf: |
    resource "random_pet" "a" {}

a reference outlives its resource:
  plan: fails
  main.tf: |
    resource "random_pet" "«a|b»" {}
    resource "null_resource" "n" {
      triggers = { v = random_pet.a.id }
    }

prevent_destroy from a variable:
  plan: fails
  main.tf: |
    variable "p" {
      default = true
    }
    resource "random_pet" "a" {
      lifecycle {
        prevent_destroy = «true|var.p»
      }
    }

prevent_destroy from a constant expression:
  plan: fails
  main.tf: |
    resource "random_pet" "a" {
      length = «2|3»
      lifecycle {
        prevent_destroy = !false
      }
    }

a variable that was never declared:
  plan: fails
  main.tf: |
    resource "random_pet" "a" {
      length = «2|var.size»
    }

a resource that was never declared:
  plan: fails
  main.tf: |
    resource "random_pet" "a" {
      prefix = «"a"|try(random_pet.b.id, "a")»
    }

an output outlives its resource:
  plan: fails
  main.tf: |
    «resource "random_pet" "b" {}|»
    output "id" {
      value = random_pet.b.id
    }

depends_on outlives its resource:
  plan: fails
  main.tf: |
    «resource "random_pet" "b" {}|»
    resource "random_pet" "a" {
      depends_on = [random_pet.b]
    }

an attribute that does not exist:
  plan: fails
  main.tf: |
    resource "random_pet" "b" {}
    resource "random_pet" "a" {
      prefix = random_pet.b.«id|name»
    }

a module drops an output that is used:
  plan: fails
  main.tf: |
    module "m" {
      source = "./m"
    }
    resource "random_pet" "a" {
      prefix = module.m.x
    }
  m/main.tf: |
    output "«x|y»" {
      value = "a"
    }

a reference lacks the index of a new count:
  plan: fails
  main.tf: |
    resource "random_pet" "b" {
      «|count = 1»
    }
  user.tf: |
    resource "random_pet" "a" {
      prefix = random_pet.b.id
    }

an iterator is no resource:
  plan: {}
  main.tf: |
    resource "tls_private_key" "k" {
      algorithm = "ECDSA"
    }
    resource "tls_cert_request" "a" {
      private_key_pem = tls_private_key.k.private_key_pem
      dns_names = «["a"]|[for my_host in [{ name = "a" }] : my_host.name]»
      dynamic "subject" {
        for_each = ["a"]
        iterator = «it|my_name»
        content {
          common_name = «it|my_name».value
        }
      }
    }

a computed argument is set and ignored:
  plan: fails
  main.tf: |
    resource "random_string" "a" {
      length = 4
      «|result = "x"»
      lifecycle {
        ignore_changes = [result]
      }
    }

for_each over a sensitive map:
  plan: fails
  main.tf: |
    variable "s" {
      default = { a = 1 }
      «|sensitive = true»
    }
    resource "random_pet" "a" {
      for_each = merge(var.s)
    }

for_each over a set with a sensitive element:
  plan: fails
  main.tf: |
    variable "s" {
      default = "a"
      «|sensitive = true»
    }
    resource "random_pet" "a" {
      for_each = toset([var.s])
    }

for_each over a sensitive key:
  plan: fails
  main.tf: |
    variable "s" {
      default = "a"
      «|sensitive = true»
    }
    resource "random_pet" "a" {
      for_each = { "${var.s}-1" = 1 }
    }

for_each over sensitive values:
  plan: {}
  main.tf: |
    variable "s" {
      default = { a = 1 }
      sensitive = true
    }
    resource "random_pet" "a" {
      for_each = «{ a = 1 }|{ for k in nonsensitive(keys(var.s)) : k => var.s[k] }»
    }

a written time is taken apart during the plan:
  plan: {null_resource.day: replaced, time_static.t: replaced}
  main.tf: |
    resource "time_static" "t" {
      rfc3339 = "2020-01-0«1|2»T23:00:00+02:00"
    }
    resource "null_resource" "year" {
      triggers = { v = time_static.t.year }
    }
    resource "null_resource" "day" {
      triggers = { v = time_static.t.day }
    }

a written time outlasts a replacement:
  plan: {time_static.t: replaced}
  main.tf: |
    resource "time_static" "t" {
      rfc3339 = "2020-01-01T23:10:05+02:00"
      triggers = { a = «1|2» }
    }
    resource "null_resource" "a" {
      triggers = { id = time_static.t.id, unix = «1577913005|time_static.t.unix» }
    }

an offset is worked out during an update:
  plan: {null_resource.day: replaced}
  main.tf: |
    resource "time_offset" "t" {
      base_rfc3339 = "2020-01-01T00:00:00Z"
      offset_days = «1|2»
    }
    resource "null_resource" "year" {
      triggers = { v = time_offset.t.year }
    }
    resource "null_resource" "day" {
      triggers = { v = time_offset.t.day }
    }

empty triggers are an update:
  plan: {random_pet.a: replaced}
  main.tf: |
    resource "null_resource" "a" {
      «|triggers = {}»
    }
    resource "random_pet" "a" {
      lifecycle {
        replace_triggered_by = [null_resource.a]
      }
    }

empty keepers replace only random_bytes:
  plan: {random_bytes.a: replaced}
  main.tf: |
    resource "random_bytes" "a" {
      length = 1
      «|keepers = {}»
    }
    resource "random_id" "a" {
      byte_length = 1
      «|keepers = {}»
    }

a null keeper is dropped:
  plan: {random_pet.a: replaced}
  main.tf: |
    resource "random_pet" "a" {
      keepers = { a = 1«, b = null|» }
    }

an index past a lower count:
  plan: fails
  main.tf: |
    resource "random_pet" "b" {
      count = «2|1»
    }
    resource "random_pet" "a" {
      prefix = random_pet.b[1].id
    }

a century from plantimestamp:
  plan: {}
  main.tf: |
    resource "null_resource" "a" {
      triggers = { century = substr(plantimestamp(), 0, 2) }
    }

prevent_destroy and a keeper that follows a replacement:
  plan: fails
  main.tf: |
    resource "random_pet" "a" {
      length = «2|3»
    }
    resource "random_pet" "b" {
      keepers = { a = random_pet.a.id }
      lifecycle {
        prevent_destroy = true
      }
    }

prevent_destroy and triggers that become unknown as a whole:
  plan: fails
  main.tf: |
    resource "random_pet" "a" {
      length = «2|3»
    }
    resource "null_resource" "b" {
      triggers = zipmap([random_pet.a.id], ["x"])
      lifecycle {
        prevent_destroy = true
      }
    }

a file changes under a data source:
  plan: {random_pet.a: replaced}
  main.tf: |
    data "local_file" "f" { filename = "${path.module}/x.txt" }
    resource "random_pet" "a" { keepers = { a = data.local_file.f.content } }
  x.txt: |
    «a|b»

a data source reads the same from another file:
  plan: {}
  main.tf: |
    data "local_file" "f" { filename = "«x|y».txt" }
    resource "random_pet" "a" { keepers = { a = data.local_file.f.content_sha256 } }
  x.txt: |
    a
  y.txt: |
    a

a sensitive file changes under a data source:
  plan: {random_pet.a: replaced}
  main.tf: |
    data "local_sensitive_file" "f" { filename = "x.txt" }
    resource "random_pet" "a" { keepers = { a = data.local_sensitive_file.f.content_base64 } }
  x.txt: |
    «a|b»

a data source reads a managed file:
  plan: {local_file.f: replaced, random_pet.a: replaced}
  main.tf: |
    resource "local_file" "f" {
      filename = "out.txt"
      content = "«a|b»"
    }
    data "local_file" "f" { filename = local_file.f.filename }
    resource "random_pet" "a" { keepers = { a = data.local_file.f.content } }

a data source repeats its inputs:
  plan: {random_pet.b: replaced}
  main.tf: |
    data "null_data_source" "f" { inputs = { a = "1", b = "«1|2»" } }
    resource "random_pet" "a" { keepers = { a = data.null_data_source.f.outputs["a"] } }
    resource "random_pet" "b" { keepers = { a = data.null_data_source.f.outputs["b"] } }

a null keeper is added:
  plan: {}
  main.tf: |
    resource "random_pet" "a" { keepers = { a = 1«|, b = null» } }

the only trigger is null and is dropped:
  plan: {null_resource.a: replaced}
  main.tf: |
    resource "null_resource" "a" {
      «triggers = { b = null }|»
    }

a time gains a null trigger:
  plan: {time_static.a: replaced}
  main.tf: |
    resource "time_static" "a" { triggers = { a = 1«|, b = null» } }

an output outlives its instance:
  plan: fails
  main.tf: |
    resource "random_pet" "b" { count = «1|0» }
    output "a" { value = random_pet.b[0].id }

a map loses a key that is used:
  plan: fails
  main.tf: |
    locals { m = { «a|b» = 1 } }
    resource "random_pet" "a" { prefix = local.m.a }

a local that nothing uses fails:
  plan: fails
  main.tf: |
    locals {
      m = { «a|b» = 1 }
      n = local.m.a
    }

a variables file gives the wrong type:
  plan: fails
  main.tf: |
    variable "n" { type = number }
    resource "random_pet" "a" { length = var.n }
  terraform.tfvars: |
    n = «2|"two"»

a value breaks its validation:
  plan: fails
  main.tf: |
    variable "n" {
      default = «2|9»
      validation {
        condition = var.n < 5
        error_message = "Too long."
      }
    }
    resource "random_pet" "a" { length = var.n }

a value breaks a precondition:
  plan: fails
  main.tf: |
    resource "random_pet" "a" {
      length = 2
      lifecycle {
        precondition {
          condition = local.n < 5
          error_message = "Too long."
        }
      }
    }
    locals { n = «2|9» }

a value breaks only a check:
  plan: {}
  main.tf: |
    locals { n = «2|9» }
    check "c" {
      assert {
        condition = local.n < 5
        error_message = "Too long."
      }
    }

two resources use each other:
  plan: fails
  main.tf: |
    resource "random_pet" "a" { prefix = «"a"|random_pet.b.id» }
    resource "random_pet" "b" { prefix = random_pet.a.id }

for_each over a sensitive map in try:
  plan: fails
  main.tf: |
    variable "m" {
      sensitive = true
      default = { hunter = 1 }
    }
    resource "random_pet" "a" { for_each = «{}|try(var.m, {})» }

for_each under a sensitive condition:
  plan: fails
  main.tf: |
    variable "m" {
      sensitive = true
      default = "a"
    }
    resource "random_pet" "a" { for_each = «{}|var.m != "" ? {a = 1} : {}» }

for_each over a sensitive output:
  plan: fails
  main.tf: |
    module "m" { source = "./m" }
    resource "random_pet" "a" { for_each = «{}|module.m.o» }
  m/main.tf: |
    output "o" {
      sensitive = true
      value = { hunter = 1 }
    }

for_each over keys that are made public:
  plan: {'random_pet.a["b"]': deleted}
  main.tf: |
    variable "m" {
      sensitive = true
      default = { a = 1«, b = 2|» }
    }
    resource "random_pet" "a" { for_each = toset(nonsensitive(keys(var.m))) }

count.index outlives its count:
  plan: fails
  main.tf: |
    resource "random_pet" "a" {
      «count = 1|»
      prefix = "a${count.index}"
    }

text is normalised:
  plan: {}
  main.tf: |
    resource "random_pet" "a" { keepers = { a = "«\u00e9|e\u0301»" } }
    resource "random_pet" "b" { keepers = { a = «"\u00e9"|join("", ["e", "\u0301"])» } }

a conditional gives both results one type:
  plan: {random_pet.a: replaced, terraform_data.a: replaced}
  main.tf: |
    resource "terraform_data" "a" { triggers_replace = «{ a = "1" }|true ? { a = "1" } : {}» }
    resource "random_pet" "a" { keepers = { a = jsonencode(«{ a = 1 }|true ? { a = 1 } : { b = "x" }») } }
    resource "random_pet" "b" { keepers = { a = jsonencode(«{ a = "1", b = "x" }|true ? { a = 1, b = "x" } : {}») } }
    resource "random_pet" "c" { keepers = { a = jsonencode(«["1"]|true ? [1] : ["x"]») } }

concat gives lists one type:
  plan: {}
  main.tf: |
    resource "random_pet" "a" { keepers = { a = jsonencode(«["1", "a"]|concat(tolist([1]), tolist(["a"]))») } }

a misspelt kind of block:
  plan: fails
  main.tf: |
    «|resorce "random_pet" "b" {}»
    resource "random_pet" "a" {}

the hash of a managed file is written out:
  plan: {}
  main.tf: |
    resource "local_file" "f" {
      filename = "a.txt"
      content = "a"
    }
    resource "random_pet" "a" { keepers = { a = «local_file.f.content_md5|md5("a")» } }

a plan sees through some unknowns:
  plan: {random_pet.c: replaced, random_pet.d: replaced, random_pet.p: replaced}
  main.tf: |
    resource "random_pet" "p" { length = «2|3» }
    resource "random_pet" "a" { keepers = { a = startswith("x-${random_pet.p.id}", "x-") } }
    resource "random_pet" "b" { keepers = { a = length(keys({ k = random_pet.p.id })) } }
    resource "random_pet" "c" { keepers = { a = random_pet.p.id != null } }
    resource "random_pet" "d" { keepers = { a = can(random_pet.p.id) } }
    resource "random_pet" "e" { keepers = { a = length(toset([random_pet.p.id])) } }
    resource "random_pet" "f" { keepers = { a = anytrue([true, random_pet.p.id == "a"]) } }
    resource "random_pet" "g" { keepers = { a = alltrue([false, random_pet.p.id == "a"]) } }
    resource "random_pet" "h" { keepers = { a = length(sort([random_pet.p.id, "a"])) } }
    resource "random_pet" "i" { keepers = { a = [random_pet.p.id] == [] } }
    resource "random_pet" "j" { keepers = { a = "x-${random_pet.p.id}" == "y" } }

the year of the plan and of the apply:
  plan: {null_resource.b: replaced}
  main.tf: |
    resource "null_resource" "a" { triggers = { y = formatdate("YYYY", plantimestamp()) } }
    resource "null_resource" "b" { triggers = { y = formatdate("YYYY", timestamp()) } }

the id of an offset follows its base:
  plan: {null_resource.a: replaced}
  main.tf: |
    resource "time_offset" "a" {
      base_rfc3339 = "«2020|2021»-01-01T00:00:00Z"
      offset_days  = 1
    }
    resource "null_resource" "a" {
      triggers = { a = time_offset.a.id }
    }
