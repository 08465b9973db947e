match: {platform: terraform, type: null_resource}
fields:
  .: {disposable: true}
