# Data sources that read nothing but their arguments and the repository. Each attribute has an HCL
# expression over the arguments. One that fails, or is not known, leaves its attribute unknown.
local_file:
  id: filesha1(filename)
  content_md5: filemd5(filename)
  content_sha1: filesha1(filename)
  content_sha256: filesha256(filename)
  content_sha512: filesha512(filename)
  content_base64sha256: filebase64sha256(filename)
  content_base64sha512: filebase64sha512(filename)
  content: file(filename)
  content_base64: filebase64(filename)
local_sensitive_file:
  id: filesha1(filename)
  content_md5: filemd5(filename)
  content_sha1: filesha1(filename)
  content_sha256: filesha256(filename)
  content_sha512: filesha512(filename)
  content_base64sha256: filebase64sha256(filename)
  content_base64sha512: filebase64sha512(filename)
  content: sensitive(file(filename))
  content_base64: sensitive(filebase64(filename))
null_data_source:
  outputs: "tomap({for key, value in inputs : key => tostring(value)})"
template_file:
  rendered: >-
    templatestring(template, {for key, value in try(vars, {}) : key => tostring(value)})
