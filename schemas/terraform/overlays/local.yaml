match: {platform: terraform, type: [local_file, local_sensitive_file]}
fields:
  .: {disposable: true}
  id: {sameAs: content_sha1}
  content_md5: {formula: md5(content)}
  content_sha1: {formula: sha1(content)}
  content_sha256: {formula: sha256(content)}
  content_sha512: {formula: sha512(content)}
  content_base64sha256: {formula: base64sha256(content)}
  content_base64sha512: {formula: base64sha512(content)}
