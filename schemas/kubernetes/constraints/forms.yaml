# The forms of names and numbers that many kinds share.
filled: {type: string, minLength: 1, says: must not be empty}
block: {type: object, says: must be set}
count: {minimum: 0, says: must not be negative}
positive: {minimum: 1, says: must be at least 1}
port: {minimum: 1, maximum: 65535, says: must be a port from 1 to 65535}
dnsLabel:
  type: string
  maxLength: 63
  pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$'
  says: must be up to 63 lower-case letters and digits, with - only between them
dnsName:
  type: string
  maxLength: 253
  pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'
  says: must be lower-case letters and digits, with - or . only between them
serviceName:
  type: string
  maxLength: 63
  pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$'
  says: must start with a letter, and be up to 63 lower-case letters and digits with - only between them
pathSegment:
  type: string
  pattern: '^[^/%]+$'
  not: {enum: [., ..]}
  says: must be a name without / or %
portOrName:
  minimum: 1
  maximum: 65535
  maxLength: 15
  pattern: '^([0-9]+-?)*[a-z](-?[a-z0-9])*$'
  says: >-
    must be a port from 1 to 65535 without quotes, or a port's name: up to 15 lower-case letters,
    digits and single dashes, with a letter among them
key:
  type: string
  pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$'
  says: &key >-
    must be up to 63 letters and digits with -, _ or . only between them, after an optional prefix
    such as example.com/
labelValue:
  maxLength: 63
  pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]*[A-Za-z0-9])?)?$'
  says: must be up to 63 letters and digits, with -, _ or . only between them
labels: {propertyNames: {$ref: /forms/key}, additionalProperties: {$ref: /forms/labelValue}}
annotationKey:
  pattern: '^([A-Za-z0-9]([-A-Za-z0-9]*[A-Za-z0-9])?(\.[A-Za-z0-9]([-A-Za-z0-9]*[A-Za-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$'
  says: *key
dataKey:
  type: string
  maxLength: 253
  pattern: '^\.?[-_A-Za-z0-9][-._A-Za-z0-9]*$'
  says: must be letters, digits, -, _ and . only
quantity: {minimum: 0, not: {type: string, pattern: '^-[0.]*[1-9]'}, says: must not be negative}
amount: {exclusiveMinimum: 0, pattern: '^[^-A-Za-z]*[1-9]', says: must be more than zero}
address:
  type: string
  pattern: '^((0*(25[0-5]|2[0-4][0-9]|1?[0-9]?[0-9])(\.|$)){4}|[0-9a-fA-F]*:[0-9a-fA-F:.]+)$'
  says: must be an IP address
range:
  type: string
  pattern: '^\s*((0*(25[0-5]|2[0-4][0-9]|1?[0-9]?[0-9])[./]){4}0*(3[0-2]|[12]?[0-9])|[0-9a-fA-F]*:[0-9a-fA-F:.]+/[0-9]+)\s*$'
  says: must be a CIDR range such as 10.0.0.0/8, or 10.0.0.1/32 for one address
share:
  minimum: 0
  pattern: '^0*(100|[0-9]?[0-9])%$'
  says: must be a number without quotes and not negative, or a percentage up to 100%

object:
  required: [metadata]
  properties:
    spec: {$ref: /forms/block}
    metadata:
      allOf: [$ref: /forms/block, $ref: /forms/metadata]
      if: {required: [generateName]}
      else: {required: [name], properties: {name: {$ref: /forms/filled}}}
namespaced:
  $ref: /forms/object
  properties: {metadata: {properties: {namespace: {$ref: /forms/dnsLabel}}}}
# The overlay has the values of labels.
metadata:
  properties:
    labels: {propertyNames: {$ref: /forms/key}}
    annotations: {see: /forms/annotations}
annotations: {propertyNames: {$ref: /forms/annotationKey}}
selector:
  properties:
    matchLabels: {$ref: /forms/labels}
    matchExpressions: {see: /selectors/labelExpressions}
