# An empty map is like none, and a null entry may come but not go, except in random_bytes.
match:
  platform: terraform
  type:
    - random_id
    - random_integer
    - random_password
    - random_pet
    - random_shuffle
    - random_string
    - random_uuid*
fields:
  keepers:
    immutable:
      effect: replaced
      when: >-
        !known(self) || !known(oldSelf)
        || (self != null && size(self) > 0) || (oldSelf != null && size(oldSelf) > 0)
  keepers.*:
    default: (null)
    mutable: oldSelf == null && known(self) && self == "(null)"
---
match: {platform: terraform, type: random_bytes}
fields:
  keepers.*: {default: (null)}
---
# `number` is the old name of `numeric`. Each follows the other.
match: {platform: terraform, type: [random_string, random_password]}
fields:
  number:
    default: null
    defaultFrom: object.?numeric.orValue(true)
  numeric:
    default: null
    defaultFrom: object.?number.orValue(true)
  override_special:
    immutable: {effect: replaced, when: self != null || oldSelf != ""}
---
match: {platform: terraform, type: [random_string, random_integer, random_uuid*]}
fields:
  id: {sameAs: result}
