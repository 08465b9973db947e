summary: A critical service has a pager
severity: error
match: {platform: plain, type: catalog/service.yaml}
at: tier
params:
  tier: {type: integer, default: 1, description: The last tier that needs one.}
when: self <= params.tier
require: has(object.pager)
message: a service of tier ${self} needs a pager
help: Name the rotation under `pager`.
