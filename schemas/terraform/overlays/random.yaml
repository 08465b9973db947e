# A keeper that arrives with a null value is overlooked. Dropping any keeper counts.
match: {platform: terraform, type: random_*}
fields:
  keepers:
    immutable:
      effect: replaced
      when: >-
        cel.bind(now, self == null ? {} : self, cel.bind(before, oldSelf == null ? {} : oldSelf,
          before.exists(key, !(key in now) || now[key] != before[key])
          || now.exists(key, !(key in before) && now[key] != null)))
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
