match: {platform: terraform, type: [local_file, local_sensitive_file]}
fields:
  .: {disposable: true}
  id: {sameAs: content_sha1}
