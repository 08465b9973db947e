# The forms of names that CEL knows as `format.dns1123Label()` and the like.
dns1035Label:
  pattern: '^[a-z]([-a-z0-9]{0,61}[a-z0-9])?$'
  expects: a lower-case letter, then letters and digits with - only between them
dns1123Label:
  pattern: '^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$'
  expects: up to 63 lower-case letters and digits, with - only between them
dns1123Subdomain:
  pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'
  maxLength: 253
  expects: lower-case letters and digits, with - or . only between them
labelValue:
  pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'
  expects: the value of a label
qualifiedName:
  pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$'
  expects: a name such as example.com/tier

# Of a resource that another embeds.
apiVersion: {pattern: '^([^/]+|[^/]*/[^/]*)$', expects: a version such as v1 or apps/v1}
kind:
  pattern: '^[A-Za-z]([-A-Za-z0-9]{0,61}[A-Za-z0-9])?$'
  expects: a letter, then letters and digits with - only between them
