"""Custom resources. The verdicts are those of a real server: see tests/differential."""

import json
import random

import pytest
import re2

FROZEN = {"x-kubernetes-validations": [{"rule": "self == oldSelf"}]}
ATOMIC = {"x-kubernetes-map-type": "atomic"}
TEXT = {"type": "string"}
NUMBER = {"type": "integer"}
SET = {"type": "array", "items": TEXT, "x-kubernetes-list-type": "set"}


def ruled(schema, rule, **more):
    return schema | {"x-kubernetes-validations": [{"rule": rule, **more}]}


def record(**fields):
    return {"type": "object", "properties": fields}


def keyed(item):
    keys = {"x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": ["name"]}
    return {"type": "array", "items": item} | keys


def crd(field, root=None, **version):
    schema = record(spec=record(it=field), status=record(phase=TEXT | {"enum": ["Ready"]}))
    version = {"name": "v1", "served": True, "storage": True} | version
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": "things.example.com"},
        "spec": {
            "group": "example.com",
            "scope": "Namespaced",
            "names": {"kind": "Thing", "plural": "things"},
            "versions": [version | {"schema": {"openAPIV3Schema": schema | (root or {})}}],
        },
    }


def thing(value, version="v1"):
    """The value starts on line 5, in column 7."""
    head = f"apiVersion: example.com/{version}\nkind: Thing\nmetadata: {{name: main}}\n"
    return f"{head}spec:\n  it: {value}\n"


def check(project, field, new, old=None):
    project.write({"crd.json": crd(field), "new/a.yaml": thing(new)})
    project.write({} if old is None else {"old/a.yaml": thing(old)})
    sides = ["--no-base"] if old is None else ["--old", "old"]
    found = project.findings("new", "--schema", "crd.json", *sides)
    return [finding.removeprefix("new/a.yaml:") for finding in found]


INVALID = "error core/invalid-value"
DOUBTED = "warning core/invalid-value"
BROKEN = "error kubernetes/crd-rule"
REFUSED = "error kubernetes/crd-transition"
IMMUTABLE = "error core/immutable-changed"
EMBEDDED = record(metadata=record(name=ruled(TEXT, "size(self) == 1"))) | {
    "x-kubernetes-embedded-resource": True
}


@pytest.mark.parametrize(
    ("field", "value", "expected"),
    [
        (NUMBER | {"maximum": 3, "exclusiveMaximum": True}, "3", f"5:7 {INVALID}"),
        ({"x-kubernetes-int-or-string": True}, "true", f"5:7 {INVALID}"),
        (TEXT | {"format": "ipv4"}, "10.0.0.256", f"5:7 {INVALID}"),
        (TEXT | {"oneOf": [{"format": "ipv4"}, {"format": "ipv6"}]}, "'::1'", None),
        (TEXT | {"pattern": r"^\Qa.\E$"}, "ab", f"5:7 {BROKEN}"),
        (TEXT | {"pattern": r"^[[:alpha:]].\S$"}, r'"a\r\u00a0"', None),
        (TEXT | {"pattern": r"^[]a]\s$"}, r'"]\u00a0"', f"5:7 {INVALID}"),
        (TEXT | {"oneOf": [{"pattern": r"^[\w-.]+$"}, {"pattern": "^/"}]}, "/a", None),
        (TEXT | {"oneOf": [{"pattern": r"^\Qa\E"}, {"pattern": "^/"}]}, "/a", None),
        (TEXT | {"not": {"pattern": r"^\Qa\E"}}, "b", None),
        ({"type": "number", "minimum": 0.5}, "0", None),
        ({"type": "number", "minimum": 0.5}, "0.25", f"5:7 {INVALID}"),
        ({"type": "number", "multipleOf": 0.5}, "1", f"5:7 {INVALID}"),
        (NUMBER, "1.0e+30", f"5:7 {INVALID}"),
        (record(metadata={"type": "object"}), "{metadata: {name: a}}", f"5:19 {DOUBTED}"),
        (record(metadata=record(a=SET)), "{metadata: {a: [b, b]}}", f"5:26 {INVALID}"),
        (record(metadata=TEXT | {"default": "a"}) | {"required": ["metadata"]}, "{}", None),
        (EMBEDDED, "{apiVersion: a/b/c, kind: Pod}", f"5:20 {INVALID}"),
        (EMBEDDED, "{apiVersion: v1, kind: Pod, metadata: {name: ab}}", f"5:52 {BROKEN}"),
        (ruled(TEXT, "duration(self) < duration('1ms')"), "1µs", None),
        (ruled(TEXT, "bool(self)"), "maybe", f"5:7 {BROKEN}"),
        (ruled(TEXT, "self == '''it's oldSelf'''"), "b", f"5:7 {BROKEN}"),
        (TEXT, "null", f"5:7 {DOUBTED}"),
        (record(a=TEXT) | {"required": ["a"]}, "{a: null}", f"5:3 {INVALID}"),
        (record(a=TEXT | {"nullable": True}) | {"required": ["a"]}, "{a: null}", None),
        (record(a=TEXT | {"default": "x"}) | {"required": ["a"]}, "{}", None),
        (record(a=TEXT), "{b: x}", f"5:8 {INVALID}"),
        ({"type": "object"}, "{b: x}", f"5:8 {DOUBTED}"),
        ({"type": "object", "x-kubernetes-preserve-unknown-fields": True}, "{b: x}", None),
        (SET, "[a, b, a]", f"5:14 {INVALID}"),
        (keyed(record(name=TEXT | {"default": "a"})), "[{}, {name: a}]", f"5:13 {INVALID}"),
        (ruled(record(a=NUMBER), "self.a > 0"), "{}", f"5:7 {BROKEN}"),
        (ruled(record(a=NUMBER), "self.a > 0"), "{a: x}", f"5:11 {INVALID}"),
        (ruled(record(**{"a-b": NUMBER}), "self.a__dash__b > 1"), "{a-b: 2}", None),
        (ruled(record(namespace=TEXT), "self.__namespace__ == 'a'"), "{namespace: a}", None),
        (
            ruled(record(**{"a.b": TEXT}), "false", fieldPath="['a.b']"),
            "{a.b: x}",
            f"5:13 {BROKEN}",
        ),
        (ruled({"type": "number"}, "self / 2.0 == 0.5"), "1", None),
        (ruled(TEXT | {"format": "duration"}, "self == duration('48h')"), "2 days", None),
        (
            ruled(TEXT, "format.dns1123Label().validate(self).orValue([]) == []"),
            "A",
            f"5:7 {BROKEN}",
        ),
    ],
)
def test_a_value(project, field, value, expected):
    assert check(project, field, value) == [expected] * bool(expected)


@pytest.mark.parametrize(
    ("field", "old", "new", "expected"),
    [
        (TEXT | FROZEN, "a", "b", f"5:7 {IMMUTABLE}"),
        (TEXT | FROZEN | {"nullable": True}, "null", "b", None),
        (TEXT | FROZEN | {"format": "duration"}, "1h", "60m", None),
        (SET | FROZEN, "[a, b]", "[b, a]", None),
        (SET | FROZEN, "[a]", "[]", "5:3 warning core/immutable-changed"),
        (record(a=SET, b=TEXT) | FROZEN, "{a: [p, q]}", "{a: [q, p]}", None),
        (record(a=TEXT, b=TEXT) | FROZEN, "{a: p, b: p}", "{a: p, b: q}", f"5:17 {REFUSED}"),
        (record(a=TEXT) | FROZEN, "{a: p, dropped: p}", "{a: p}", None),
        (
            ruled(record(a=TEXT, b=TEXT), "self.b == oldSelf.b"),
            "{a: p, b: p}",
            "{a: q, b: q}",
            f"5:17 {REFUSED}",
        ),
        (
            keyed(record(name=TEXT, size=ruled(NUMBER, "self >= oldSelf"))),
            "[{name: a, size: 1}, {name: b, size: 5}]",
            "[{name: b, size: 4}, {name: a, size: 2}]",
            f"5:24 {REFUSED}",
        ),
        (
            record(a=ruled(NUMBER, "self >= oldSelf.orValue(2)", optionalOldSelf=True)),
            "{}",
            "{a: 1}",
            f"5:11 {REFUSED}",
        ),
        (
            TEXT | {"description": "Immutable. A name."},
            "a",
            "b",
            "5:7 warning core/immutable-changed",
        ),
        (TEXT | {"description": "Not immutable."}, "a", "b", None),
        (record(a=TEXT | {"maxLength": 1}, b=TEXT), "{a: pp}", "{a: pp, b: q}", f"5:11 {DOUBTED}"),
        (record(a=TEXT | {"maxLength": 1}), "{a: pp}", "{a: qq}", f"5:11 {INVALID}"),
        (
            record(a=record(b=TEXT) | {"required": ["b"], "default": {"b": "p"}}),
            "{}",
            "{a: {}}",
            f"5:11 {DOUBTED}",
        ),
        (record(a=record(b=TEXT)), "{a: {b: p}}", "{a: {}}", "5:8 warning kubernetes/crd-emptied"),
        (record(a=record(b=TEXT)) | ATOMIC, "{a: {b: p}}", "{a: {}}", None),
        (ruled(NUMBER, "self < 1"), "2", "2", "5:7 warning kubernetes/crd-rule"),
        ({"type": "array", "items": ruled(NUMBER, "self < 1")}, "[2]", "[2, 0]", f"5:8 {BROKEN}"),
    ],
)
def test_a_change(project, field, old, new, expected):
    assert check(project, field, new, old) == [expected] * bool(expected)


def test_the_order_of_a_map_list_never_matters(project):
    chance, names = random.Random(0), list("abcdef")
    field = keyed(record(name=TEXT, tags=SET)) | FROZEN
    for _ in range(5):
        old, new = (
            json.dumps(
                [{"name": n, "tags": chance.sample("pqr", 3)} for n in chance.sample(names, 6)]
            )
            for _ in range(2)
        )
        assert check(project, field, new, old) == []


def test_a_pattern_takes_what_gos_engine_takes(project):
    parts = [
        r"a",
        r"\s",
        r"\S",
        r"\w",
        r".",
        r"[^\s]",
        r"[\S]",
        r"[\w-.]",
        r"[]a]",
        r"[[:punct:]]",
        r"[[:^alpha:]]",
        r"(?s).",
        r"(?i)A",
        r"\<",
    ]
    texts = ["a", "A", "é", "\xa0", "\r", "\n", " ", "-", "]", "<"]
    fields = {f"p{n}": TEXT | {"pattern": f"^{part}$"} for n, part in enumerate(parts)}
    field = {"type": "array", "items": record(**fields)}
    value = json.dumps([dict.fromkeys(fields, text) for text in texts])
    findings = project.write({"crd.json": crd(field), "a.yaml": thing(value)}).report()["findings"]
    assert {tuple(finding["path"][2:]) for finding in findings} == {
        (index, name)
        for index, text in enumerate(texts)
        for name, schema in fields.items()
        if not re2.search(schema["pattern"], text)
    }


def test_the_message_is_the_crds_own(project):
    field = ruled(NUMBER, "self < 5", message="unused", messageExpression="'got ' + string(self)")
    project.write({"crd.json": crd(field), "a.yaml": thing(7)})
    (finding,) = project.report()["findings"]
    assert finding["message"] == "spec.it breaks a rule of its CRD: got 7"


@pytest.mark.parametrize(
    ("rule", "value", "reason"),
    [
        ("self.unheardOf()", "a", 'cannot evaluate: "self.unheardOf()"'),
        ("self.size() < 3", "${NAME}", "a placeholder"),
    ],
)
def test_a_rule_that_cannot_be_evaluated_is_unchecked(project, rule, value, reason):
    report = project.write({"crd.json": crd(ruled(TEXT, rule)), "a.yaml": thing(value)}).report()
    assert report["findings"] == []
    assert [(note["line"], reason in note["reason"]) for note in report["unchecked"]] == [(5, True)]


def test_a_written_status_is_not_validated_and_a_rule_about_it_is_a_warning(project):
    root = {"x-kubernetes-validations": [{"rule": "has(self.status)"}]}
    definition = crd(TEXT, root, subresources={"status": {}})
    project.write({"crd.json": definition, "a.yaml": thing("a") + "status: {phase: Odd}\n"})
    assert project.findings() == ["a.yaml:1:1 warning kubernetes/crd-rule"]


def test_a_version_that_the_crd_does_not_serve(project):
    project.write({"crd.json": crd(TEXT), "a.yaml": thing("a", "v2")})
    assert project.findings() == [f"a.yaml:1:13 {INVALID}"]
    assert "does not serve example.com/v2; write example.com/v1" in project.run("check").stdout


@pytest.mark.parametrize("marks", [(True, True), (False, False), (False, True)])
def test_a_crd_has_one_storage_version(project, marks):
    definition = crd(TEXT)
    (version,) = definition["spec"]["versions"]
    versions = [version | {"name": f"v{n}", "storage": mark} for n, mark in enumerate(marks, 1)]
    definition["spec"]["versions"] = versions
    findings = project.write({"crd.json": definition}).report()["findings"]
    assert [(one["path"], one["message"]) for one in findings] == [
        (
            ["spec", "versions"],
            "spec.versions must be a list in which exactly one version has storage: true",
        )
    ] * (sum(marks) != 1)


def test_the_nearest_crd_applies_and_equal_copies_are_no_tie(project):
    near = {"shop/one/crd.json": crd(NUMBER), "shop/two/crd.json": crd(NUMBER)}
    project.write(near | {"crd.json": crd(TEXT), "shop/a.yaml": thing("a")})
    assert project.findings() == [f"shop/a.yaml:5:7 {INVALID}"]


def test_a_crd_applies_from_a_file_that_is_not_checked(project):
    project.commit({"crds/crd.json": crd(TEXT | FROZEN), "a.yaml": thing("a")})
    project.write({"a.yaml": thing("b")})
    assert project.findings("a.yaml") == [f"a.yaml:5:7 {IMMUTABLE}"]


def test_a_crd_applies_across_overlays(project):
    project.write(
        {
            "crds/kustomization.yaml": "resources: [crd.json]",
            "crds/crd.json": crd(NUMBER),
            "shop/kustomization.yaml": "resources: [a.yaml]",
            "shop/a.yaml": thing("a"),
        }
    )
    assert project.findings() == [f"shop/a.yaml:5:7 {INVALID}"]


def test_an_export_checks_what_its_crd_does(project):
    field = record(a=TEXT | FROZEN, b=ruled(NUMBER, "self > 0")) | {"description": "Prose."}
    project.write({"crd.json": crd(field), "old/a.yaml": thing("{a: p}")})
    project.write({"new/a.yaml": thing("{a: q, b: 0}")})
    assert project.run("schema", "export", "kubernetes", "crd.json", "-o", "x.json").exit_code == 0
    assert "Prose" not in (project.root / "x.json").read_text()
    assert project.findings("new", "--old", "old", "--schema", "x.json") == [
        f"new/a.yaml:5:11 {IMMUTABLE}",
        f"new/a.yaml:5:17 {BROKEN}",
    ]


def test_a_malformed_crd_that_is_given_is_exit_2_at_its_fault(project):
    project.write({"crd.json": crd(TEXT | {"maxLength": "3"}), "a.yaml": thing("a")})
    result = project.run("check", "a.yaml", "--schema", "crd.json")
    assert result.exit_code == 2
    assert "crd.json:28:34: this CRD cannot be used" in result.stderr


@pytest.mark.parametrize(
    "expression",
    [
        "quantity('1Gi') == quantity('1024Mi') && quantity('1k').add(1).asInteger() == 1001",
        "semver('1.0.0-rc.2').isLessThan(semver('1.0.0-rc.10')) && semver('v1', true).major() == 1",
        "cidr('10.0.0.0/8').containsIP('10.1.0.1') && !isIP('::ffff:1.2.3.4')",
        "url('https://[::1]:80/a b').getHostname() == '::1' && !isURL('example.com')",
        "[1, 3].sum() == 4 && [1, 3].indexOf(3) == 1 && 'a1b22'.findAll('[0-9]+') == ['1', '22']",
        "sets.contains([1, 2], [2]) && {'a': 1}.transformMap(k, v, v + 1) == {'a': 2}",
        "format.labelValue().validate('-').hasValue()",
    ],
)
def test_a_teams_rule_has_the_functions_of_kubernetes(project, expression):
    rule = {"summary": "Holds", "severity": "error", "match": {"type": "Thing"}, "when": expression}
    project.write({"pack/pack.yaml": "{name: acme, version: 1}", "pack/holds.yaml": rule})
    assert project.write({"a.yaml": thing("a")}).findings("a.yaml", "--pack", "pack") == [
        "a.yaml:1:1 error acme/holds"
    ]


@pytest.mark.parametrize(
    ("rule", "holds"),
    [
        ("self.inner.size < 3", False),
        ("self.inner.size == 3 && has(self.inner.name)", True),
        ("has(self.inner) && self.inner.size < 3", False),
        ("self.?inner.size.orValue(0) < 3", False),
        ("self.max__dash__size >= self.inner.size", False),
        ("self.limits['a-b'] == 1 && !has(self.limits.c)", True),
        ("self.limits.size() < 2", False),
        ("self.limits.all(key, self.limits[key] < self.inner.size)", True),
    ],
)
def test_a_rule_is_decided_by_the_fields_that_it_names(project, rule, holds):
    limits = {"type": "object", "additionalProperties": NUMBER}
    field = record(inner=record(size=NUMBER, name=TEXT), limits=limits, **{"max-size": NUMBER})
    value = "{inner: {size: 3, name: '${NAME}'}, limits: {a-b: 1, d: 2}, max-size: 2}"
    assert check(project, ruled(field, rule), value) == ([] if holds else [f"5:3 {BROKEN}"])


@pytest.mark.parametrize(
    ("near", "far"),
    [("crd.json", "things.json"), ("things.json", "crd.json"), ("crd.json", "crd.json")],
)
def test_the_nearest_definition_applies_whatever_its_file_is_called(project, near, far):
    project.write({f"app/{near}": crd(NUMBER), far: crd(TEXT)})
    project.write({"app/a.yaml": thing("a"), "b.yaml": thing("a")})
    assert project.findings() == [f"app/a.yaml:5:7 {INVALID}"]


def test_a_damaged_type_in_an_export_is_named(project):
    project.write({"crd.json": crd(NUMBER), "new/a.yaml": thing("a")})
    project.run("schema", "export", "kubernetes", "crd.json", "-o", "export.json")
    assert project.findings("new", "--schema", "export.json") == [f"new/a.yaml:5:7 {INVALID}"]
    export = project.root / "export.json"
    export.write_text(export.read_text().replace('"integer"', "integer"))
    result = project.run("check", "new", "--schema", "export.json")
    assert result.exit_code == 2
    assert "export.json is damaged at example.com/v1/Thing" in result.output


def test_more_definitions_than_stay_in_memory_all_apply(project):
    groups = [f"n{number:03}.example.com" for number in range(140)]
    for group in groups:
        project.write({f"crds/{group}.json": json.dumps(crd(NUMBER)).replace("example.com", group)})
    things = (thing("a").replace("example.com", group) for group in groups)
    project.write({"a.yaml": "---\n".join(things)})
    assert project.findings() == [f"a.yaml:{5 + 6 * number}:7 {INVALID}" for number in range(140)]


def test_a_union_of_sets_is_unchecked_and_not_taken_for_a_longer_list(project):
    definition = crd(ruled(record(tags=SET), "size(self.tags + ['a']) == 1"))
    report = project.write({"crd.json": definition, "a.yaml": thing("{tags: [a]}")}).report()
    assert report["findings"] == []
    assert [note["line"] for note in report["unchecked"]] == [5]


@pytest.mark.parametrize(("more", "refusals"), [("", 1), (".size()", 0)])
def test_what_is_mapped_from_a_map_list_has_an_order(project, more, refusals):
    rule = f"self.map(i, i.name){more} == oldSelf.map(i, i.name){more}"
    field = ruled(keyed(record(name=TEXT)), rule)
    found = check(project, field, "[{name: a}, {name: b}]", "[{name: b}, {name: a}]")
    assert [finding.partition(" ")[2] for finding in found] == [REFUSED] * refusals
