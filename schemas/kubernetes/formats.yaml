# The string formats that the API server checks in custom resources, by name without dashes. Where
# it uses a parser or a checksum, the pattern takes everything that the server takes, and some more.
bsonobjectid: {pattern: '^[0-9a-fA-F]{24}$', expects: 24 hexadecimal digits}
byte:
  pattern: '^([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=|[A-Za-z0-9+/]{4})$'
  expects: base64
cidr:
  pattern: '^((0*(25[0-5]|2[0-4][0-9]|1?[0-9]?[0-9])\.){3}0*(25[0-5]|2[0-4][0-9]|1?[0-9]?[0-9])/0*(3[0-2]|[12]?[0-9])|[0-9a-fA-F]*:[0-9a-fA-F]*:[0-9a-fA-F:.]*/0*(12[0-8]|1[01][0-9]|[0-9]?[0-9]))$'
  expects: a CIDR range such as 10.0.0.0/8
creditcard: {pattern: '^[^0-9]*([0-9][^0-9]*){13,19}$', expects: a card number}
date:
  pattern: '^[0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|[12][0-9])|(0[13-9]|1[0-2])-30|(0[13578]|1[02])-31)$'
  expects: a date such as 2030-01-31
datetime:
  pattern: '^[0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|[12][0-9])|(0[13-9]|1[0-2])-30|(0[13578]|1[02])-31)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](.[0-9]+)?([Zz]|[+-][0-9]{2}:[0-9]{2})$'
  expects: a time such as 2030-01-31T12:00:00Z
duration:
  pattern: '(?i)^[+-]?0$|[0-9]\.?\s*((ns|[uµμ]s|ms|s|m|hr?|d|wk?)([^a-z]|$)|nano|micro|milli|sec|min|hour|day|week)'
  expects: a duration such as 1h30m
email: {pattern: '[^@\s]@\s*[^@\s]', expects: an email address}
hexcolor: {pattern: '^#?([0-9a-fA-F]{3}){1,2}$', expects: 'a colour such as #00aaff'}
hostname:
  pattern: '^([^\x00-#%-*,-/:;?@\[-\]_{}]+(-+[^\x00-#%-*,-/:;?@\[-\]_{}]+)*\.)*[^\x00-#%-*,-/:;?@\[-\]_{}][^\x00-#%-*,./:;?@\[-\]_{}]*$'
  expects: a host name
ipv4:
  pattern: '^([0-9a-fA-F:]*:)?(0*(25[0-5]|2[0-4][0-9]|1?[0-9]?[0-9])\.){3}0*(25[0-5]|2[0-4][0-9]|1?[0-9]?[0-9])$'
  expects: an IPv4 address
ipv6:
  pattern: '^(([0-9a-fA-F]+:){7}[0-9a-fA-F]+|([0-9a-fA-F]+:){6}[0-9.]{7,}|([0-9a-fA-F]+(:[0-9a-fA-F]+){0,6})?::(([0-9a-fA-F]+:){0,6}([0-9a-fA-F]+|[0-9.]{7,}))?)$'
  expects: an IPv6 address
isbn: {pattern: '^[\s-]*(([0-9][\s-]*){9}[0-9X]|([0-9][\s-]*){13})[\s-]*$', expects: an ISBN}
isbn10: {pattern: '^[\s-]*([0-9][\s-]*){9}[0-9X][\s-]*$', expects: an ISBN of ten digits}
isbn13: {pattern: '^[\s-]*([0-9][\s-]*){13}$', expects: an ISBN of thirteen digits}
mac:
  pattern: '^([0-9a-fA-F]{2}([:-]?[0-9a-fA-F]{2}){5,19}|[0-9a-fA-F]{4}(\.[0-9a-fA-F]{4}){2,9})$'
  expects: a MAC address
rgbcolor:
  pattern: '^rgb\((\s*(25[0-5]|2[0-4][0-9]|1?[0-9]?[0-9])\s*[,)]){3}$'
  expects: a colour such as rgb(0,170,255)
ssn: {pattern: '^[0-9]{3}[- ]?[0-9]{2}[- ]?[0-9]{4}$', expects: a number such as 123-45-6789}
uri:
  pattern: '^(\*|(/|[A-Za-z][-+.A-Za-z0-9]*:)[^\x00-\x1f]*)$'
  expects: an absolute URI or path
uuid: {pattern: '(?i)^[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}$', expects: a UUID}
uuid3:
  pattern: '(?i)^[0-9a-f]{8}-?[0-9a-f]{4}-?3[0-9a-f]{3}-?[0-9a-f]{4}-?[0-9a-f]{12}$'
  expects: a UUID of version 3
uuid4:
  pattern: '(?i)^[0-9a-f]{8}-?[0-9a-f]{4}-?4[0-9a-f]{3}-?[89ab][0-9a-f]{3}-?[0-9a-f]{12}$'
  expects: a UUID of version 4
uuid5:
  pattern: '(?i)^[0-9a-f]{8}-?[0-9a-f]{4}-?5[0-9a-f]{3}-?[89ab][0-9a-f]{3}-?[0-9a-f]{12}$'
  expects: a UUID of version 5
