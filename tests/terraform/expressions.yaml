# Expressions and the values that OpenTofu 1.11.5 gives them. One without a value fails.
- of: |-
    1e3
  is: 1000
- of: |-
    1.5e-3
  is: 0.0015
- of: |-
    0.1 + 0.2
  is: 0.3
- of: |-
    7 / 2
  is: 3.5
- of: |-
    -7 % 3
  is: -1
- of: |-
    2 + 3 * 4 - 1
  is: 13
- of: |-
    10 - 2 - 3
  is: 5
- of: |-
    "2" * 3
  is: 6
- of: |-
    -(1 + 2)
  is: -3
- of: |-
    !true || true && false
  is: false
- of: |-
    1 < 2 == true
  is: true
- of: |-
    true ? 8 : false ? 16 : 32
  is: 8
- of: |-
    false ? 8 : true ? 16 : 32
  is: 16
- of: |-
    true ? false ? 1 : 2 : 3
  is: 2
- of: |-
    true ? 1 : "a"
  is: "1"
- of: |-
    1 == "1"
  is: false
- of: |-
    [] == []
  is: true
- of: |-
    tolist([]) == []
  is: false
- of: |-
    tolist(["a"]) == split(",", "a")
  is: true
- of: |-
    { a = 1 } == { a = 1.0 }
  is: true
- of: |-
    null == null
  is: true
- of: |-
    false && [][0]
  is: false
- of: |-
    " "
  is: " "
- of: |-
    " a ${1} b "
  is: " a 1 b "
- of: |-
    "${1}"
  is: 1
- of: |-
    "${true}${1.50}"
  is: "true1.5"
- of: |-
    "${""}${1}"
  is: "1"
- of: |-
    "a\n\t\"\\\u00e9\U0001F600"
  is: "a\n\t\"\\é😀"
- of: |-
    "$${a} %%{b} $ % $$"
  is: "${a} %{b} $ % $$"
- of: |-
    "${"a"} # ${"b"} // ${"c"} /* ${"d"} */"
  is: "a # b // c /* d */"
- of: |-
    "# ${"a"}"
  is: "# a"
- of: |-
    "a ${~ "b" ~} c"
  is: "abc"
- of: |-
    "%{ if true } a %{ else } b %{ endif }"
  is: " a "
- of: |-
    "%{ if false } a %{ endif }"
  is: ""
- of: |-
    "%{ if true }${1}%{ endif }"
  is: "1"
- of: |-
    "%{ for i, v in ["a", "b"] }${i}=${v} %{ endfor }"
  is: "0=a 1=b "
- of: |-
    "%{ for v in [1, 2] ~} ${v} %{~ endfor }"
  is: "12"
- of: |
    <<E
      a ${1}
      \n $${b}
    E
  is: "  a 1\n  \\n ${b}\n"
- of: |
    <<-E
        a

          b ${1}
        c
        E
  is: "a\n\n  b 1\nc\n"
- of: |
    <<-E
        a
      ${1}
      E
  is: "  a\n1\n"
- of: |
    <<-E
        a
    ${1}
      E
  is: "    a\n1\n"
- of: |
    <<-E
      %{ for v in [1, 2] ~}
      - ${v}
      %{ endfor ~}
      end
      E
  is: "  - 1\n  - 2\n  end\n"
- of: |
    <<E
    %{ for v in [1, 2] ~}
      - ${v}
      %{~ endfor }
    E
  is: "  - 1\n  - 2\n\n"
- of: |
    <<E
    # ${1}
    ${2} # ${3}
    // ${4}
    E
  is: "# 1\n2 # 3\n// 4\n"
- of: |
    <<E
    E
  is: ""
- of: |
    <<E
    ${1}
    E
  is: "1\n"
- of: |-
    [for k in ["b"] : {
    a = k
    (k) = 2
    }]
  is: [{"a": "b", "b": 2}]
- of: |-
    {
    a = 1
    -1 = 2
    }
  is: {"-1": 2, "a": 1}
- of: |-
    { null = 1, true = 2, "a b" = 3, 4 = 5, a-b = 6 }
  is: {"4": 5, "a b": 3, "a-b": 6, "null": 1, "true": 2}
- of: |-
    { a = 1, a = 2 }
  is: {"a": 2}
- of: |-
    [{ a = [1, 2] }, { a = [3, 4] }][*].a[0]
  is: [1, 3]
- of: |-
    [{ a = [1, 2] }, { a = [3, 4] }].*.a[0]
  is: [1, 2]
- of: |-
    [{ a = [1, 2] }, { a = [3, 4] }].*.a.0
  is: [1, 3]
- of: |-
    [{ a = [{ b = 1 }] }][*].a[*].b
  is: [[1]]
- of: |-
    "a"[*]
  is: ["a"]
- of: |-
    [for x in [null] : x[*]]
  is: [[]]
- of: |-
    ["a", "b"]["1"]
  is: "b"
- of: |-
    ["a"][1]
- of: |-
    { a = 1 }.b
- of: |-
    toset(["a"])[0]
- of: |-
    [for k, v in { b = 1, a = 2 } : k]
  is: ["a", "b"]
- of: |-
    [for k, v in toset(["b", "a"]) : k]
  is: ["a", "b"]
- of: |-
    { for v in ["aa", "ab", "b"] : substr(v, 0, 1) => v... }
  is: {"a": ["aa", "ab"], "b": ["b"]}
- of: |-
    { for v in ["a", "a"] : v => v }
- of: |-
    { for i, v in ["a", "b"] : i => v if v != "a" }
  is: {"1": "b"}
- of: |-
    max([1, 3]...)
  is: 3
- of: |-
    try([][0], {}.a, "x")
  is: "x"
- of: |-
    try([][0])
- of: |-
    can(tonumber("x"))
  is: false
- of: |-
    abs(-2.5)
  is: 2.5
- of: |-
    [ceil(1.2), floor(-1.2), signum(-4), pow(2, 10), log(8, 2), min(3, "2")]
  is: [2, -2, -1, 1024, 3, 2]
- of: |-
    sum([1, 2.5, "3"])
  is: 6.5
- of: |-
    sum([])
- of: |-
    [parseint("FF", 16), parseint("-101", 2)]
  is: [255, -5]
- of: |-
    parseint("12", 2)
- of: |-
    [range(3), range(1, 4), range(4, 1), range(0, 1, 0.25), range(0)]
  is: [[0, 1, 2], [1, 2, 3], [4, 3, 2], [0, 0.25, 0.5, 0.75], []]
- of: |-
    range(2000)
- of: |-
    [lower("ÀB"), upper("straße"), title("hello wor_ld a-b 1x")]
  is: ["àb", "STRAßE", "Hello Wor_ld A-B 1x"]
- of: |-
    [trimspace(" a\n"), trim("?a!", "!?"), trimprefix("ab", "a"), trimsuffix("ab", "b"), chomp("a\r\n\n")]
  is: ["a", "a", "b", "a", "a"]
- of: |-
    [startswith("ab", "a"), endswith("ab", "a"), strcontains("ab", "")]
  is: [true, false, true]
- of: |-
    [length("e\u0301👍🏽"), strrev("ab👍🏽")]
  is: [2, "👍🏽ba"]
- of: |-
    [substr("hello", 1, 3), substr("hello", -3, -1), substr("hello", 9, 1), substr("hello", 0, 0), substr("hello", -9, 2)]
  is: ["ell", "llo", "", "", "he"]
- of: |-
    [split(",", "a,,b"), split(",", ""), split("", "ab")]
  is: [["a", "", "b"], [""], ["a", "b"]]
- of: |-
    [join("-", ["a", 1], [true]), join("-", [])]
  is: ["a-1-true", ""]
- of: |-
    join("-", ["a", null])
- of: |-
    indent(2, "a\nb\n")
  is: "a\n  b\n  "
- of: |-
    [replace("a.b.c", ".", "/"), replace("ab", "", "-"), replace("a/b", "/", "-")]
  is: ["a/b/c", "-a-b-", "a-b"]
- of: |-
    [replace("hello", "/(l+)(o)/", "$2$${1}x$1x$$"), replace("abc", "/b*/", "-"), replace("A1", "/[[:upper:]]/", "")]
  is: ["heollx$", "-a-c-", "1"]
- of: |-
    [regex("[a-z]+", "12ab"), regex("(\\d)(x)?", "1"), regex("(?P<n>\\d)", "a1")]
  is: ["ab", ["1", null], {"n": "1"}]
- of: |-
    regex("x", "a")
- of: |-
    [regexall("\\d", "1a2"), regexall("x", "a")]
  is: [["1", "2"], []]
- of: |-
    format("%s|%d|%5s|%-5s|%05d|%.2f|%q|%t|%%|%x|%e", "a", 1, "b", "c", 42, 1.005, "q\"", true, 255, 1234.5)
  is: "a|1|    b|c    |00042|1.00|\"q\\\"\"|true|%|ff|1.234500e+03"
- of: |-
    format("%v|%v|%v|%#v|%v|%+d|%.1s", "a", 1.5, [1, "a"], "a", null, 3, "xy")
  is: "a|1.5|[1,\"a\"]|\"a\"|null|+3|x"
- of: |-
    format("%[2]s %[1]s %s", "a", "b")
  is: "b a b"
- of: |-
    format("%s", "a", "b")
- of: |-
    format("%d", 1.5)
- of: |-
    format("%s", null)
- of: |-
    formatlist("%s-%s", ["a", "b"], "x")
  is: ["a-x", "b-x"]
- of: |-
    formatlist("%s%s", ["a"], ["b", "c"])
- of: |-
    [tostring(1), tonumber("1.50"), tobool("true"), tostring(null)]
  is: ["1", 1.5, true, null]
- of: |-
    [tolist(["a", 1, true]), toset([10, 9, 9]), toset(["b", 1]), tomap({ a = 1, b = "x" })]
  is: [["a", "1", "true"], [9, 10], ["1", "b"], {"a": "1", "b": "x"}]
- of: |-
    tolist([{ a = 1 }, { a = "x" }])
  is: [{"a": "1"}, {"a": "x"}]
- of: |-
    tolist([{ a = 1 }, { b = "x" }])
  is: [{"a": "1"}, {"b": "x"}]
- of: |-
    tolist([1, [2]])
- of: |-
    [length([1]), length({ a = 1 }), length(toset([1, 1]))]
  is: [1, 1, 1]
- of: |-
    length(null)
- of: |-
    [lookup({ a = 1 }, "a", 2), lookup({ a = 1 }, "b", null), lookup({ a = null }, "a", 2)]
  is: [1, null, null]
- of: |-
    lookup({ a = 1 }, "b")
- of: |-
    [element(["a", "b"], 3), element(["a", "b"], -1)]
  is: ["b", "b"]
- of: |-
    element([], 0)
- of: |-
    [merge({ a = 1 }, null, { a = 2, b = 3 }), merge()]
  is: [{"a": 2, "b": 3}, {}]
- of: |-
    concat([1], ["a"], [])
  is: [1, "a"]
- of: |-
    flatten([[1, [2]], toset([3]), { a = [4] }])
  is: [1, 2, 3, {"a": [4]}]
- of: |-
    [keys({ b = 1, a = 2 }), values({ b = 1, a = 2 }), zipmap(["a", "b"], [1, "x"])]
  is: [["a", "b"], [2, 1], {"a": 1, "b": "x"}]
- of: |-
    [coalesce(null, "", "a"), coalesce(1, "a"), coalesce(null, false), coalesce(0, 1), coalescelist([], [1])]
  is: ["a", "1", false, 0, [1]]
- of: |-
    coalesce("", null)
- of: |-
    [compact(["a", "", null, 0]), distinct(["b", "a", "b"])]
  is: [["a", "0"], ["b", "a"]]
- of: |-
    [contains(["a"], "a"), contains([1], "1"), contains([], "a"), index(["a", "b"], "b")]
  is: [true, false, false, 1]
- of: |-
    [slice([1, 2, 3], 1, 2), reverse([1, "a"]), sort(["b", 10, 9]), chunklist([1, 2, 3], 2)]
  is: [[2], ["a", 1], ["10", "9", "b"], [[1, 2], [3]]]
- of: |-
    slice([1], 0, 2)
- of: |-
    [one([]), one([1])]
  is: [null, 1]
- of: |-
    one([1, 2])
- of: |-
    [alltrue([]), alltrue([true, "true"]), anytrue([]), anytrue([false, true])]
  is: [true, true, false, true]
- of: |-
    [matchkeys(["a", "b"], [1, 2], [2]), transpose({ a = ["1"], b = ["1", "2"] })]
  is: [["b"], {"1": ["a", "b"], "2": ["b"]}]
- of: |-
    [setunion(["b"], ["a"]), setintersection(["a", "b"], ["b"]), setsubtract(["a", "b"], ["b"])]
  is: [["a", "b"], ["b"], ["a"]]
- of: |-
    [setproduct(["b", "a"], [1]), setproduct(toset(["b", "a"]), ["x"])]
  is: [[["b", 1], ["a", 1]], [["a", "x"], ["b", "x"]]]
- of: |-
    [md5("a"), sha1("a"), sha256("a"), base64sha256("a")]
  is: ["0cc175b9c0f1b6a831c399e269772661", "86f7e437faa5a7fce15d1ddcb9eaeaea377667b8", "ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb", "ypeBEsobvcr6wjGzmiPcTaeG7/gUfE5yuYB3ha/uSLs="]
- of: |-
    [base64encode("é"), base64decode("w6k="), textencodebase64("a", "UTF-16LE"), urlencode("a b/~*é")]
  is: ["w6k=", "é", "YQA=", "a+b%2F~%2A%C3%A9"]
- of: |-
    base64decode("!")
- of: |-
    uuidv5("dns", "a.test")
  is: "7600034a-3201-5b62-8e04-371b8013e2fa"
- of: |-
    jsonencode({ b = [1, 1.5, null], a = "<é>&\n" })
  is: "{\"a\":\"\\u003cé\\u003e\\u0026\\n\",\"b\":[1,1.5,null]}"
- of: |-
    jsondecode("{\"a\": [1.0, 1e2, \"x\"]}")
  is: {"a": [1, 100, "x"]}
- of: |-
    jsondecode("{")
- of: |-
    csvdecode("a,b\n1,\"x,y\"\n")
  is: [{"a": "1", "b": "x,y"}]
- of: |-
    yamlencode({ b = [1, { c = "x", d = [] }, [2]], a = { e = null, f = {} }, g = "l1\nl2\n", h = ["l1\nl2"] })
  is: "\"a\":\n  \"e\": null\n  \"f\": {}\n\"b\":\n- 1\n- \"c\": \"x\"\n  \"d\": []\n- - 2\n\"g\": |\n  l1\n  l2\n\"h\":\n- |-\n  l1\n  l2\n"
- of: |-
    [yamlencode("a"), yamlencode(1), yamlencode([]), yamlencode(null)]
  is: ["\"a\"\n", "1\n...\n", "[]\n", "null\n...\n"]
- of: |-
    yamldecode("[yes, No, on, y, n, ~, 0640, 0o17, 0x1f, 1_000, 1e3, 1.0, .5, +1, '1', 1:30, True, 0b11, 089]")
  is: [true, false, true, true, false, null, 640, 15, 31, "1_000", 1000, 1, 0.5, 1, "1", "1:30", true, "0b11", 89]
- of: |-
    yamldecode("[2020-01-02, 2020-01-02T03:04:05Z, 2020-01-02 03:04:05]")
  is: ["2020-01-02T00:00:00Z", "2020-01-02T03:04:05Z", "2020-01-02T03:04:05Z"]
- of: |-
    yamldecode("a: &x {b: 1}\nc: {<<: *x, d: 2}\n1: 2\nyes: 3")
  is: {"1": 2, "a": {"b": 1}, "c": {"b": 1, "d": 2}, "true": 3}
- of: |-
    yamldecode("a: 1\n---\nb: 2")
- of: |-
    yamldecode("")
- of: |-
    yamldecode("---\n")
  is: null
- of: |-
    [basename("a/b.txt"), basename("a/"), basename(""), dirname("a/b/c"), dirname("a")]
  is: ["b.txt", "a", ".", "a/b", "."]
- of: |-
    [cidrsubnet("10.1.2.3/16", 8, 2), cidrsubnet("fd00::/56", 8, 255), cidrhost("10.0.0.0/24", -2), cidrnetmask("10.0.0.0/12")]
  is: ["10.1.2.0/24", "fd00:0:0:ff::/64", "10.0.0.254", "255.240.0.0"]
- of: |-
    cidrsubnet("10.0.0.0/16", 2, 4)
- of: |-
    cidrsubnets("10.1.0.0/16", 4, 4, 8, 4)
  is: ["10.1.0.0/20", "10.1.16.0/20", "10.1.32.0/24", "10.1.48.0/20"]
- of: |-
    [cidrcontains("10.0.0.0/8", "10.1.0.0/16"), cidrcontains("10.0.0.0/8", "11.0.0.1")]
  is: [true, false]
- of: |-
    [timeadd("2020-01-01T00:00:00Z", "36h30m"), timeadd("2020-01-01T00:00:00+02:00", "-1.5s"), timecmp("2020-01-01T01:00:00+01:00", "2020-01-01T00:00:00Z")]
  is: ["2020-01-02T12:30:00Z", "2019-12-31T23:59:58+02:00", 0]
- of: |-
    formatdate("EEE, D MMM YYYY H:mm aa 'o''clock' ZZZ Z ZZZZZ", "2020-03-04T15:06:07Z")
  is: "Wed, 4 Mar 2020 3:06 pm o'clock UTC Z +00:00"
- of: |-
    nonsensitive(sensitive("a"))
  is: "a"
- of: |-
    false ? toset(["x"]) : ["b", "a", "b"]
  is: ["a", "b"]
- of: |-
    [for o in [{ s = toset(["x"]) }] : true ? ["b", "a"] : o.s]
  is: [["a", "b"]]
- of: |-
    (true ? [] : ["a"]) == []
  is: false
- of: |-
    true ? [1, "a"] : []
  is: ["1", "a"]
- of: |-
    [for text in ["a"] : true ? 1 : text]
  is: ["1"]
- of: |-
    pathexpand("a/b")
  is: "a/b"
- of: |-
    "$$$${1} $$${1} %%%{a}"
  is: "$$${1} $${1} %%{a}"
- of: |-
    [for o in [{ in = 1, if = 2, null = 3, true = 4 }] : [o.in, o.if, o.null, o.true]]
  is: [[1, 2, 3, 4]]
- of: |
    <<E
    E2
     E x
    ${"a"}E
    E
  is: "E2\n E x\naE\n"
- of: |-
    [for trueish in [1] : [for null_or in [2] : trueish + null_or]]
  is: [[3]]
- of: |-
    [for format in ["a"] : [format]]
  is: [["a"]]
- of: |-
    { format = 1, for_each = 2 }
  is: {"for_each": 2, "format": 1}
- of: |-
    "é ${"é"} \u00e9"
  is: "é é é"
- of: |-
    "${"a"}${"b"}\"${"c"}\\"
  is: "ab\"c\\"
- of: |-
    yamldecode("a: 1\nb: {c: 1, c: 2}\na: 3")
  is: {"a": 3, "b": {"c": 2}}
- of: '[][0] || true'
  is: true
- of: length(10)
