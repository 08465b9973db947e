EndpointSlice:
  required: [addressType]
  properties:
    addressType: {$ref: /forms/filled}
    endpoints:
      items:
        required: [addresses]
        properties: {addresses: {minItems: 1, says: must not be empty}, hostname: {$ref: /forms/dnsLabel}}
    ports: {uniqueBy: name, says: is the name of another port; rename one}
  if: {properties: {addressType: {enum: [IPv4, IPv6]}}}
  then: {properties: {endpoints: {items: {properties: {addresses: {items: {$ref: /forms/address}}}}}}}
