# Each entry is the schema of the field `spec.it` in a CRD of its own, and values to try there. Every
# value is created, and changed into every other; so is leaving the field out.
- schema: {type: string, minLength: 2, maxLength: 3}
  values: [a, ab, ééé, abcd, "", 1, true, null]
- schema: {type: string, enum: [a, b], nullable: true}
  values: [a, c, null]
- schema: {type: string, default: a, x-kubernetes-validations: &frozen [{rule: self == oldSelf}]}
  values: [a, b, "", null]
- schema: {type: string, default: a, nullable: true, x-kubernetes-validations: *frozen}
  values: [a, b, null]
- schema: {type: string, nullable: true, x-kubernetes-validations: *frozen}
  values: [a, b, null]
- schema: {type: integer, minimum: 1, maximum: 10, exclusiveMaximum: true, multipleOf: 3}
  values: [0, 3, 3.0, 3.5, 4, 9, 12, "3"]
- schema: {type: integer, format: int32}
  values: [2147483647, 2147483648, -2147483649]
- schema: {type: integer}
  values: [9223372036854775807, 1.0e+30]
- schema: {type: number, minimum: 0, exclusiveMinimum: true, multipleOf: 0.1}
  values: [0, 0.3, 0.7, 1, 0.25, 1.1]
- schema: {type: number, x-kubernetes-validations: [{rule: self / 2.0 >= oldSelf / 4.0}, {rule: self > 1}]}
  values: [1, 2, 2.0, 4.5, 8]
- schema: {x-kubernetes-int-or-string: true, x-kubernetes-validations: *frozen}
  values: [1, "1", 1Gi, 1024Mi, 1.5, true]
- schema:
    x-kubernetes-int-or-string: true
    anyOf: [{type: integer}, {type: string}]
    pattern: ^[0-9]+%$
    x-kubernetes-validations: [{rule: "type(self) == int ? self < 5 : self != '100%'"}]
  values: [1, 7, 50%, 100%, half]
- schema: {x-kubernetes-int-or-string: true, x-kubernetes-validations: [{rule: self >= oldSelf}]}
  values: [1, 2, a]
- schema: {type: string, pattern: '^[\w-.]+\z'}
  values: [a-b.c, é, "a\n"]
- schema: {type: string, pattern: '(?i)^[[:alpha:]]\pL\Q.\E\d{,2}$'}
  values: ["Aé.1{,2}", Aé.1, "1"]
- schema: {type: string, pattern: '^[a-z&&[x]+\s?$'}
  values: ["a&[", b, "B", "a\u00a0"]
- {schema: {type: string, format: byte}, values: [YQ==, YQ, "", "YQ==\n", a-_a]}
- {schema: {type: string, format: cidr}, values: [10.0.0.1/8, 10.0.0.0, 10.0.0.0/33, "::1/128", 010.0.0.0/8]}
- {schema: {type: string, format: date}, values: ["2030-01-31", "2030-02-30", "2030-1-1"]}
- schema: {type: string, format: date-time, x-kubernetes-validations: *frozen}
  values: ["2030-01-01T02:00:00+02:00", "2030-01-01T00:00:00.000Z", "2031-01-01T00:00:00Z", "2030-01-01", "2030-01-01 00:00:00Z"]
- schema: {type: string, format: duration, x-kubernetes-validations: *frozen}
  values: [24h, 1d, 1440m, 1.5h, 90 minutes, soon, "5", "0", PT1H]
- {schema: {type: string, format: email}, values: [a@example.com, "A <a@example.com>", a, a@]}
- {schema: {type: string, format: hostname}, values: [example.com, a, a_b.com, -a.com, "*.example.com", a..com, é.com]}
- {schema: {type: string, format: mac}, values: ["00:11:22:33:44:55", 0011.2233.4455, "00:11"]}
- {schema: {type: string, format: uri}, values: ["https://example.com/a b", /a, a/b, example.com, "", "a:b"]}
- {schema: {type: string, format: uuid}, values: [123E4567-e89b-12d3-a456-426614174000, 123-4567]}
- {schema: {type: string, format: k8s-short-name}, values: [a-b, a.b, A]}
- {schema: {type: string, format: unheard-of}, values: [a]}
- schema: {type: string, oneOf: [{format: ipv4}, {format: ipv6}]}
  values: [10.0.0.1, "::1", "2001:db8::a:1", 256.0.0.1, 010.0.0.1, "::ffff:1.2.3.4", "1:2", ":::"]
- schema: {type: object}
  values: [{}, {a: 1}, []]
- schema: {type: object, additionalProperties: true}
  values: [{a: 1}, {a: {b: 1}}]
- schema: {x-kubernetes-preserve-unknown-fields: true}
  values: [1, [a], {a: null}, null]
- schema:
    type: object
    x-kubernetes-preserve-unknown-fields: true
    properties: {known: {type: object, properties: {a: {type: integer, maximum: 1}}}}
    x-kubernetes-validations: *frozen
  values: [{}, {free: 1}, {free: 1.0}, {free: [1, 2]}, {free: null}, {known: {b: 1}}, {known: {a: 2}}]
- schema: {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}
  values:
    - {apiVersion: v1, kind: Pod, spec: {}}
    - {apiVersion: v1, kind: Pod, metadata: {name: a, creationTimestamp: null}}
    - {apiVersion: v1, kind: Pod, metadata: {nam: a}}
    - {kind: Pod}
- schema:
    type: object
    required: [a, b]
    minProperties: 3
    properties: {a: {type: string, default: x}, b: {type: string, nullable: true}, c: {type: string, default: y}}
  values: [{}, {b: null}, {b: z}, {b: z, a: null}, {b: z, d: null}, {b: z, d: 1}]
- schema:
    type: object
    oneOf: [{required: [a]}, {required: [b]}]
    not: {required: [a, c]}
    properties: {a: {type: string}, b: {type: string, maxLength: 1}, c: {type: string}}
  values: [{}, {a: x}, {a: x, b: y}, {a: x, c: y}, {b: long}, {b: long, c: y}]
- schema:
    type: object
    default: {}
    properties: {a: {type: string, default: x, x-kubernetes-validations: *frozen}, b: {type: string, nullable: true}}
    x-kubernetes-validations: [{rule: has(self.b) == has(oldSelf.b)}]
  values: [{}, {a: x}, {a: y}, {b: null}, {b: x}]
- schema:
    type: object
    properties: {a: {type: string, nullable: true}, b: {type: array, items: {type: string}}}
    x-kubernetes-validations: *frozen
  values: [{}, {a: null}, {a: ""}, {b: []}, {b: [x]}]
- schema: {type: object, additionalProperties: {type: string, nullable: true}, x-kubernetes-validations: *frozen}
  values: [{}, {a: null}, {a: x}, {a: x, b: y}]
- schema: {type: object, maxProperties: 2, additionalProperties: {type: integer, maximum: 5, x-kubernetes-validations: [{rule: self >= oldSelf}]}}
  values: [{a: 1}, {a: 2, b: 9}, {a: 3, b: 9}, {b: 1}, {a: 1, b: 1, c: 1}]
- schema: {type: array, maxItems: 3, items: {type: string, maxLength: 1}, x-kubernetes-validations: *frozen}
  values: [[], [a, b], [b, a], [a, a], [long], [null]]
- schema: {type: array, maxItems: 3, items: {type: string, maxLength: 1}}
  values: [[long], [long, a], [a, long]]
- schema: &set {type: array, maxItems: 4, x-kubernetes-list-type: set, items: {type: string, maxLength: 4}, x-kubernetes-validations: *frozen}
  values: [[], [a, b], [b, a], [a], [a, a]]
- schema: {<<: *set, x-kubernetes-validations: [{rule: "self == ['b', 'a']"}]}
  values: [[a, b], [b, a], [a]]
- schema: {<<: *set, x-kubernetes-validations: [{rule: "self[0] == oldSelf[0]"}]}
  values: [[a, b], [b, a], [a], []]
- schema: {<<: *set, x-kubernetes-validations: [{rule: "self != oldSelf || size(self) == 1"}]}
  values: [[a, b], [b, a], [a]]
- schema: {type: object, properties: {a: {<<: *set, x-kubernetes-validations: []}}, x-kubernetes-validations: *frozen}
  values: [{a: [a, b]}, {a: [b, a]}, {a: [a]}]
- schema:
    type: array
    maxItems: 4
    x-kubernetes-list-type: map
    x-kubernetes-list-map-keys: [port, protocol]
    items:
      type: object
      required: [port]
      x-kubernetes-validations: [{rule: self.port < 10}, {rule: "!has(oldSelf.to) || has(self.to)"}]
      properties:
        port: {type: integer}
        protocol: {type: string, maxLength: 3, default: TCP}
        to: {type: string, maxLength: 1, x-kubernetes-validations: *frozen}
  values:
    - [{port: 1, to: a}, {port: 2, to: b}]
    - [{port: 2, to: b}, {port: 1, to: a, protocol: TCP}]
    - [{port: 1, to: b}]
    - [{port: 1, to: b, protocol: UDP}, {port: 2}]
    - [{port: 1}, {port: 1, protocol: TCP}]
    - [{port: 11}, {port: 3, to: long}]
    - [{port: 3, to: long}, {port: 4}, {port: 11}]
- schema:
    type: array
    maxItems: 4
    items: {type: object, properties: {a: {type: integer}}, x-kubernetes-validations: [{rule: self.a < 5}]}
  values: [[{a: 1}], [{}], [{a: 9}], [{a: 9}, {a: 1}]]
- schema:
    type: object
    properties: {a-b: {type: integer}, c.d/e: {type: integer}, f__g: {type: integer}, namespace: {type: integer}, in: {type: integer}}
    x-kubernetes-validations:
      - rule: self.?a__dash__b.orValue(0) + self.?c__dot__d__slash__e.orValue(0) + self.?f__underscores__g.orValue(0) < 1
      - rule: "!has(self.__namespace__) || self.namespace > 1"
      - rule: "!has(self.__in__)"
  values: [{}, {a-b: 1}, {c.d/e: 1}, {f__g: 1}, {namespace: 1}, {namespace: 2}, {in: 1}]
- schema: {type: integer, x-kubernetes-validations: [{rule: "oldSelf.hasValue() || self == 1", optionalOldSelf: true}]}
  values: [1, 2]
- schema:
    type: object
    properties: {a: {type: integer}}
    x-kubernetes-validations: [{rule: "oldSelf.?a.orValue(0) <= self.?a.orValue(0) && oldSelf.optMap(o, true).orValue(!has(self.a))", optionalOldSelf: true}]
  values: [{}, {a: 1}, {a: 2}]
- schema: {type: integer, x-kubernetes-validations: [{rule: self != oldSelf}, {rule: 6 / self > 1}]}
  values: [0, 1, 2, 6]
- schema: {type: integer, allOf: [{minimum: 1}, {maximum: 3}]}
  values: [0, 2, 4]
- schema:
    type: object
    properties: {from: {type: string, format: date}, to: {type: string, format: date-time}, for: {type: string, format: duration}, key: {type: string, format: byte, maxLength: 8}}
    x-kubernetes-validations:
      - rule: self.from + self.__for__ <= self.to && self.to.getFullYear() == 2030
      - rule: "!has(self.key) || size(self.key) == 1"
  values:
    - {from: "2030-01-01", to: "2030-01-03T00:00:00Z", for: 2d, key: YQ==}
    - {from: "2030-01-01", to: "2030-01-03T00:00:00+01:00", for: 48h}
    - {from: "2030-01-01", to: "2030-01-03T00:00:00Z", for: 1h, key: YWI=}
- schema:
    type: array
    maxItems: 4
    items: {type: string, format: duration, maxLength: 9}
    x-kubernetes-validations: [{rule: self.isSorted()}, {rule: "self.sum() < duration('3h') && self.max() > duration('1m')"}]
  values: [[1m, 1h], [1h, 1m], [2h, 2h], [1s]]
- schema: {type: string, pattern: '^[[:alpha:]][[:punct:]\s-]*.\S$'}
  values: ["a-xy", "a\rb", "ax\u00a0", "a\u00a0xy", "1xy"]
- schema: {type: string, pattern: '(?s)^[]a].$'}
  values: ["]\n", "ab", "bb"]
- schema: {type: string, not: {pattern: '^[\w-.]+$'}}
  values: [a-b, "a b"]
- schema: {type: string, oneOf: [{pattern: '^[\w-.]+$'}, {pattern: '^/'}]}
  values: [a-b, /a, "a b"]
- schema: {type: number, multipleOf: 2.5}
  values: [4, 5, 7.5, 1.5]
- schema: {type: number, format: float, maximum: 1.5}
  values: [1, 1.5, 2, -1.0e+40]
- schema: {type: boolean, enum: [true], default: true}
  values: [true, false, "true", null]
- schema: {type: object, properties: {metadata: {type: object, properties: {name: {type: string}, tags: {type: array, x-kubernetes-list-type: set, items: {type: string}}}}}}
  values: [{metadata: {name: a}}, {metadata: {name: null}}, {metadata: {labels: {a: b}}}, {metadata: {tags: [a, a]}}, {metadata: null}]
- schema: {type: object, properties: {metadata: {type: object, default: {name: a}, properties: {name: {type: string}}}}, required: [metadata]}
  values: [{}, {metadata: {name: b}}]
- schema: {type: object, properties: {metadata: {type: object}}}
  values: [{metadata: {name: a}}, {metadata: {}}, {metadata: {creationTimestamp: null}}]
- schema: {type: array, items: {type: string, default: d}, x-kubernetes-validations: [{rule: self == oldSelf}]}
  values: [[d], [null], [e]]
- schema: {type: object, additionalProperties: {type: string, default: d}, x-kubernetes-validations: [{rule: self == oldSelf}]}
  values: [{a: d}, {a: null}, {a: e}]
- schema: {type: array, x-kubernetes-list-type: set, items: {type: number}}
  values: [[1, 2], [1, 1.0], [1.5, 1.5]]
- schema: {type: array, maxItems: 3, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [name], items: {type: object, required: [name], properties: {name: {type: string, maxLength: 3}, n: {type: integer, default: 1}}}, x-kubernetes-validations: [{rule: "oldSelf.all(o, o in self)"}]}
  values: [[{name: a}], [{name: b}, {name: a, n: 1}], [{name: a, n: 2}], [{n: 1}], []]
- schema:
    type: object
    x-kubernetes-embedded-resource: true
    properties: {spec: {type: object, properties: {a: {type: integer, maximum: 1}}}}
    x-kubernetes-validations: [{rule: "self.kind != 'Bad' && (!has(self.metadata) || !has(self.metadata.name) || self.metadata.name != 'bad')"}]
  values:
    - {apiVersion: v1, kind: Pod, spec: {a: 1}}
    - {apiVersion: v1, kind: Bad}
    - {apiVersion: v1, kind: Pod, metadata: {name: bad}}
    - {apiVersion: a/b/c, kind: Pod}
    - {apiVersion: v1, kind: "a b"}
    - {apiVersion: "", kind: Pod}
    - {apiVersion: v1, kind: Pod, metadata: {name: A_b, labels: {a: b}}}
    - {apiVersion: v1, kind: Pod, metadata: {labels: {a: "b c"}}}
- {schema: {type: number, minimum: 0.5, maximum: 2.5, exclusiveMaximum: true}, values: [0, 0.25, 1, 2, 2.25]}
# With `rules`, each is tried in a CRD of its own.
- schema: &text {type: string, maxLength: 60}
  rules:
    - isQuantity(self)
    - quantity(self) == quantity('1Ki') || quantity(self).add(1).sub(quantity('2')).isGreaterThan(quantity('1k'))
    - isQuantity(self) && quantity(self).isInteger() && quantity(self).asInteger() > 1000
    - sign(quantity(self)) == 1 && quantity(self).asApproximateFloat() < 1.0
  values: [1Ki, "1024", 1.5k, 500m, -1, "-1", 1K, "", " 1", 2e3]
- schema: *text
  rules:
    - isSemver(self)
    - isSemver(self, true)
    - semver(self, true).compareTo(semver('1.0.0-rc.2')) >= 0
    - semver(self) == semver('1.0.0') || semver(self).minor() == 2
  values: [1.0.0, 1.0.0+b, v1, "01.2", 1.2.3, 1.0.0-rc.10, 1.0.0-rc, 1.0.0-1, 1.0-rc, 1.0.0-01]
- schema: *text
  rules:
    - isIP(self)
    - isIP(self) && ip.isCanonical(self) && string(ip(self)) != '::'
    - ip(self).isGlobalUnicast() && ip(self).family() == 4
    - ip(self).isLoopback() || ip(self).isUnspecified() || ip(self).isLinkLocalMulticast() || ip(self).isLinkLocalUnicast()
    - cidr('10.0.0.0/8').containsIP(self) || cidr('::/0').containsIP(ip(self))
  values: [10.0.0.1, 010.0.0.1, 127.0.0.1, 224.0.0.1, 255.255.255.255, "::", "FE80::1", "ff02::1", "::ffff:1.2.3.4", "fe80::1%a"]
- schema: *text
  rules:
    - isCIDR(self)
    - cidr(self) == cidr(self).masked() && cidr(self).prefixLength() >= 8
    - cidr('10.0.0.0/8').containsCIDR(self) && cidr(self).ip().family() == 4
  values: [10.0.0.0/8, 10.1.0.1/16, 10.0.0.0/7, 10.0.0.0/08, 10.0.0.0, "2001:DB8::/32"]
- schema: *text
  rules:
    - isURL(self)
    - url(self).getScheme() == 'https' && url(self).getHostname() in ['example.com', '::1']
    - url(self).getPort() == '80' || url(self).getHost() == ''
    - url(self).getEscapedPath() == '/a%20b' || url(self).getQuery()['k'] == ['1', '']
  values: ["HTTPS://u@example.com:80/a b", "https://[::1]/?k=1&k", /a%20b, example.com, "https://a b/", "https://a:b/", "mailto:a", "/%zz"]
- schema: *text
  rules:
    - "!format.dns1123Label().validate(self).hasValue()"
    - format.dns1123SubdomainPrefix().validate(self).orValue([]).size() == 0
    - format.named('qualifiedName').value().validate(self).orValue([]).size() == 0
    - "!format.labelValue().validate(self).hasValue() && !format.dns1035Label().validate(self).hasValue()"
    - self.find('[0-9]+') == '1' || self.findAll('[a-z]', 2) == ['a', 'b']
    - self.split('.').all(i, part, part.size() == i + 1) || self.indexOf('/') == 3
    - self.lowerAscii().replace('_', '-').trim().startsWith('a-') || '%s!'.format([self]) == '1a!'
    - self.substring(2).matches('^b') && self.charAt(0) == 'a'
  values: [a-b, a-, a.bc, 1a, A_b, a.b/C, ""]
- schema: {type: array, maxItems: 5, items: {type: integer}}
  rules:
    - self.isSorted() && self.sum() < 5
    - self.min() == 1 && self.max() == 3
    - self.indexOf(2) == self.lastIndexOf(2)
    - sets.contains(self, [1]) && !sets.equivalent(self, [2, 1]) || sets.intersects(self, [3])
    - self.transformList(i, v, v * i).exists_one(v, v > 1)
    - self.transformMap(i, v, v + 1).all(k, v, k < v)
    - self.size() > 1.5 && self.map(v, v * 2).filter(v, v > 2).size() == 1
    - sets.contains(self, oldSelf)
  values: [[], [1, 2], [2, 1, 2], [3, 1]]
- schema: *text
  rules:
    - duration(self) > duration('0s')
    - bool(self) || self.charAt(4) == 'e'
    - uint(int(self)) > 0u
  values: [1h, 1µs, inf, "True", "false", "1", "-1"]
