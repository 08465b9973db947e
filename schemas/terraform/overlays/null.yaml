match: {platform: terraform, type: null_resource}
fields:
  .: {disposable: true}
  # As the keepers of the random provider.
  triggers:
    immutable:
      effect: replaced
      when: >-
        !known(self) || !known(oldSelf)
        || (self != null && size(self) > 0) || (oldSelf != null && size(oldSelf) > 0)
  triggers.*:
    default: (null)
    mutable: oldSelf == null && known(self) && self == "(null)"
