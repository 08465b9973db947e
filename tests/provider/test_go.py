"""Schemas are found however Go builds them, and what cannot be followed is owned up to."""

from pathlib import Path

import pytest
from ruamel.yaml import YAML

IDIOMS = YAML(typ="safe").load(Path(__file__).with_name("idioms.yaml"))
PRELUDE = """
type Fields = map[string]*schema.Schema
func optional() *schema.Schema { return &schema.Schema{Type: schema.TypeString, Optional: true} }
func Provider() *schema.Provider { return &schema.Provider{Schema: fields()} }
"""
FAULTY = "&schema.Schema{Type: schema.TypeString, Optional: true, Computed: true, Default: 1}"


def places(entries):
    return ["{file}:{line}:{column}".format(**entry) for entry in entries]


@pytest.mark.parametrize("name", IDIOMS)
def test_idiom(project, go, marked, name):
    expected, files = marked({"provider.go": go(PRELUDE + IDIOMS[name])})
    report = project.write(files).report()
    assert sorted(set(places(report["findings"]))) == sorted(expected)
    assert report["unchecked"] == []


@pytest.mark.parametrize(
    "statement",
    [
        'if os.Getenv("X") != "" { s["a"].Default = nil }',
        'if os.Getenv("X") != "" { return s }; s["a"].Computed = false',
        'for range other.Things() { s["a"].Computed = false }',
        'for i := 0; i < other.Count; i++ { if i > 0 { s["a"].Computed = false } }',
        'switch other.Mode { case 1: delete(s, "a") }',
        "s[other.Name].Computed = false",
        "delete(s, other.Name)",
        "other.Repair(s)",
        'other.Each(func() { s["a"].Default = nil })',
        'f := s["a"]; if other.Flag { f = optional() }; f.Default = nil',
        'go func() { s["a"].Default = nil }()',
        "defer (s)",
        "for {}",
        "s = fields()",
        'name := "a"; for { name += name }',
    ],
)
def test_a_fault_that_may_be_repaired_is_unchecked(project, go, statement):
    code = f'func fields() Fields {{\ns := Fields{{"a": {FAULTY}}}\n{statement}\nreturn s\n}}\n'
    report = project.write({"provider.go": go(PRELUDE + code)}).report()
    assert report["findings"] == []
    assert report["unchecked"]


def test_doubt_about_one_field_leaves_the_others_certain(project, go, marked):
    code = """
    func fields() Fields {
        s := Fields{"a": other.Field(), "b": optional(), "c": optional()}
        for name, field := range other.More() {
            s[name] = field
        }
        s["b"].ConflictsWith = []string{"a", "perhaps_there"}
        s["c"].Default = other.Tier
        «s["c"].Computed = true
        return s
    }
    """
    expected, files = marked({"provider.go": go(PRELUDE + code)})
    report = project.write(files).report()
    assert places(report["findings"]) == expected
    reasons = [entry["reason"] for entry in report["unchecked"]]
    assert "cannot follow `other.Field(...)`, which decides the field a" in reasons
    assert "cannot follow `other.More(...)`, which decides which fields there are" in reasons


def test_a_schema_without_end_is_cut_off(project, go):
    code = """
    func fields() Fields {
        block := func() *schema.Schema {
            return &schema.Schema{Type: schema.TypeList, Optional: true, Elem: &schema.Resource{SchemaFunc: fields}}
        }
        return Fields{"a": block()}
    }
    """  # noqa: E501
    report = project.write({"provider.go": go(PRELUDE + code)}).report()
    assert report["unchecked"][0]["reason"] == "blocks are not followed past 32 levels"


@pytest.mark.parametrize(
    ("statement", "limit"),
    [
        ("for {}", "1,000 rounds of one loop"),
        ("s = fields()", "64 calls inside each other"),
        (
            "type T struct{ a, b any }; var x any; for range 60 { x = T{x, x} }",
            "256 structs in one value",
        ),
    ],
)
def test_a_function_is_given_up_at_a_limit_that_is_named(project, go, statement, limit):
    code = f"func fields() Fields {{ s := Fields{{}}; {statement}; return s }}"
    report = project.write({"provider.go": go(PRELUDE + code)}).report()
    reasons = [entry["reason"] for entry in report["unchecked"]]
    assert f"`fields(...)` is not followed past {limit}" in reasons


@pytest.mark.parametrize(
    "statement",
    [
        "for range 9999 { for range 9999 {} }",
        "_ = make([]int, 1<<40)",
        "x := fmt.X(); for range 99999 { x = x(1, 2, 3) }",
        's["a"] = &schema.Schema{Type: schema.TypeList, Elem: &schema.Resource{Schema: s}}; s["b"] = s["a"]',  # noqa: E501
    ],
)
def test_too_much_work_is_no_pass(project, go, statement):
    code = f"func fields() Fields {{ s := Fields{{}}; {statement}; return s }}"
    result = project.write({"provider.go": go(PRELUDE + code)}).run("check")
    assert result.exit_code == 2
    assert "limit of 10,000,000 bytes" in result.output


def test_a_module_is_a_provider_whatever_its_name(project, go):
    code = 'func fields() Fields { return Fields{"alias": optional()} }'
    project.write({"go.mod": "module example.com/required\n", "provider.go": go(PRELUDE + code)})
    assert project.findings() == ["provider.go:5:38 error provider/reserved-config-name"]


def test_packages_of_the_module_are_followed(project, go):
    project.write(
        {
            "go.mod": "module example.com/other\n",
            "main/provider.go": go(f"{PRELUDE}func fields() Fields {{ return other.Common }}\n"),
            "common.go": go(f'\nvar Common = map[string]*schema.Schema{{"a":\n{FAULTY}}}\n'),
            "common_test.go": go("\nfunc init() { Common = nil }\n"),
            "tools.go": "//go:build tools\n\npackage acme\n\nfunc init() { Common = nil }\n",
        }
    )
    assert project.findings("main") == ["common.go:3:73 error provider-sdk/computed-default"]


def test_a_resource_that_no_provider_in_sight_registers_is_checked(project, go):
    code = """
    func resourceApp() *schema.Resource { return &schema.Resource{Create: create, Read: read} }
    func nestedBlock() *schema.Resource { return &schema.Resource{} }
    """
    [finding] = project.write({"app.go": go(code)}).report()["findings"]
    assert finding["resource"] == "resource (resourceApp)"
    assert finding["message"] == "this resource has no delete function"


def test_a_syntax_error_is_a_finding(project, go):
    project.write({"provider.go": go(PRELUDE + 'func fields() Fields { return Fields{"a" 1} }\n')})
    assert project.findings() == ["provider.go:5:42 error core/syntax-error"]


def test_other_go_code_is_left_alone(project):
    project.write({"main.go": "package main\n\nfunc main( {\n"})
    assert project.report()["summary"]["files"] == 0


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_places_count_characters_however_the_file_is_saved(project, go, marked, encoding):
    code = 'func fields() Fields { /* größe 😀 */ return Fields{«"Größe": optional()} }\n'
    expected, files = marked({"provider.go": go(PRELUDE + code)})
    project.write({"provider.go": files["provider.go"].replace("\n", "\r\n").encode(encoding)})
    assert places(project.report()["findings"]) == expected


def test_resources_data_sources_and_config_are_checked_alike(project, go, marked):
    field = f'map[string]*schema.Schema{{"a": {FAULTY.replace("Default", "«Default")}}}'
    code = f"""
    func Provider() *schema.Provider {{
        return &schema.Provider{{
            Schema: {field},
            ResourcesMap: map[string]*schema.Resource{{"acme_app": {{Schema: {field}}}}},
            DataSourcesMap: map[string]*schema.Resource{{"acme_app": {{Schema: {field}}}}},
        }}
    }}
    """
    expected, files = marked({"provider.go": go(code)})
    result = project.write(files).run("check")
    findings = project.report()["findings"]
    assert result.exit_code == 1
    assert places(findings) == expected
    assert [each["resource"] for each in findings] == [
        "provider",
        "acme_app",
        "data-source acme_app",
    ]


def test_a_comment_allows_a_finding(project, go):
    code = f"""func fields() Fields {{ return Fields{{
        // changelint: allow provider-sdk/computed-default -- patched at release
        "a": {FAULTY},
    }} }}
    """
    report = project.write({"provider.go": go(PRELUDE + code)}).report()
    assert (len(report["findings"]), len(report["allowed"])) == (0, 1)


ALIAS = 'Fields{«"alias": optional()}'


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "code",
    [
        "func fields() Fields {\n\t_ = `\n}\n`\n\treturn %s\n}",
        "func fields() Fields {\n\t/*\n}\n\t*/\n\treturn %s\n}",
        "func fields() Fields {\nif false {\nreturn nil\n}\nreturn %s\n}",
        "func fields() Fields { for {\n\treturn %s\n}}",
        "const text = `\nfunc no() {\n\t1\n}\n`\nfunc fields() Fields {\n\treturn %s\n}",
        "const text = `\nfunc no() {\n`\nfunc fields() Fields {\n\treturn %s\n}",
        "func empty() {\n}\nfunc fields() Fields {\n\treturn %s\n}",
        "func fields() Fields {\n\treturn func() Fields {\n\t\treturn %s\n\t}()\n}",
        "func fields() Fields {\n\tr := schema.Resource{\n\t\tSchemaFunc: func() Fields {\n"
        "\t\t\treturn %s\n\t\t},\n\t}\n\treturn r.SchemaMap()\n}",
    ],
)
def test_the_layout_of_a_function_does_not_matter(project, go, marked, code, ending):
    text = go(PRELUDE + code % ALIAS).replace("\n", ending)
    expected, files = marked({"provider.go": text})
    report = project.write({name: text.encode() for name, text in files.items()}).report()
    assert (places(report["findings"]), report["unchecked"]) == (expected, [])


@pytest.mark.parametrize(
    "code",
    [
        "func fields() Fields {\n\treturn Fields{«?}\n}\n",
        "func fields() Fields {\n\treturn func() Fields {\n\t\treturn Fields{«?}\n\t}()\n}\n",
    ],
)
def test_a_syntax_error_is_found_in_a_body_that_is_parsed_late(project, go, marked, code):
    unused = "func unused() {\n\t?\n}\n"
    expected, files = marked({"provider.go": go(PRELUDE + unused + code)})
    assert places(project.write(files).report()["findings"]) == expected


def test_a_constructor_for_tests_is_not_the_provider(project, go):
    code = """
func fields() Fields { return Fields{"a": optional()} }
func TestProvider() *schema.Provider {
    p := Provider()
    p.Schema["alias"] = optional()
    return p
}
"""
    assert project.write({"provider.go": go(PRELUDE + code)}).findings() == []
