match: {platform: terraform, type: acme_disk}
fields:
  zone: {immutable: {effect: replaced}}
