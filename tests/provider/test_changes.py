"""Breaking changes to a provider's source, and what is exported from it."""

import json

import pytest

SDK_APP = """
func Provider() *schema.Provider {
    return &schema.Provider{ResourcesMap: map[string]*schema.Resource{%s}}
}
func app() *schema.Resource {
    return &schema.Resource{CustomizeDiff: plan, Schema: map[string]*schema.Schema{
        "name": {Type: schema.TypeString, Required: true, ForceNew: true},
        "tier": {Type: schema.TypeString, Optional: true, Default: "basic"},
        "size": {Type: schema.TypeInt, Optional: true},
        "arn":  {Type: schema.TypeString, Computed: true},
    }}
}
func plan(_ Context, diff *schema.ResourceDiff, _ any) error { return diff.ForceNew("size") }
"""
FRAMEWORK_APP = """
type acme struct{}
type web struct{}

func New() provider.Provider { return acme{} }
func (acme) Resources(Context) []func() resource.Resource {
    return []func() resource.Resource{func() resource.Resource { return web{} }}
}
func (web) Metadata(_ Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
    resp.TypeName = "acme_app"
}
func (web) Schema(_ Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
    resp.Schema = rs.Schema{Attributes: map[string]rs.Attribute{
        "name": rs.StringAttribute{
            Required:      true,
            PlanModifiers: []planmodifier.String{stringplanmodifier.RequiresReplace()},
        },
        "tier": rs.StringAttribute{
            Optional: true, Computed: true, Default: stringdefault.StaticString("basic"),
        },
        "size": rs.Int64Attribute{Optional: true, PlanModifiers: []planmodifier.Int64{grows{}}},
        "arn":  rs.StringAttribute{Computed: true},
    }}
}
"""
REGISTERED = SDK_APP % '"acme_app": app()'


def test_a_removed_resource_is_breaking_and_deletes_nothing(project, go):
    project.commit({"provider.go": go(REGISTERED)}).write({"provider.go": go(SDK_APP % "")})
    assert project.findings() == ["provider.go:3:71 error provider-changes/member-removed"]


@pytest.mark.parametrize(
    ("flag", "rules"),
    [("Computed", []), ("Optional", ["field-computed-only", "type-changed"])],
)
def test_a_block_of_outputs_may_become_an_attribute(project, go, flag, rules):
    inner = f'Attributes: map[string]rs.Attribute{{"a": rs.BoolAttribute{{{flag}: true}}}}'
    block = f'Blocks: map[string]rs.Block{{"b": rs.SingleNestedBlock{{{inner}}}}}, Attributes:'
    attribute = f'"b": rs.SingleNestedAttribute{{Computed: true, {inner}}}, "arn"'
    project.commit({"provider.go": go(FRAMEWORK_APP.replace("Attributes:", block))})
    project.write({"provider.go": go(FRAMEWORK_APP.replace('"arn"', attribute))})
    assert sorted(each.rpartition("/")[2] for each in project.findings()) == rules


def test_a_data_source_has_no_diff_to_show(project, go):
    new = REGISTERED.replace("ResourcesMap", "DataSourcesMap").replace("CustomizeDiff: plan,", "")
    project.commit({"provider.go": go(new.replace("TypeInt,", "TypeInt, Computed: true,"))})
    assert project.write({"provider.go": go(new)}).findings() == []


def test_a_resource_that_may_still_be_registered_is_not_removed(project, go):
    project.commit({"provider.go": go(REGISTERED)})
    report = project.write({"provider.go": go(SDK_APP % "other.Name: app()")}).report()
    assert report["findings"] == []
    assert "other.Name" in report["unchecked"][0]["reason"]


def test_a_new_resource_breaks_nobody(project, go):
    project.commit({"provider.go": go(SDK_APP % "")}).write({"provider.go": go(REGISTERED)})
    assert project.findings() == []


def test_a_move_to_the_framework_is_compared_field_by_field(project, go):
    project.commit({"provider.go": go(REGISTERED)})
    project.write({"provider.go": go(SDK_APP % ""), "framework.go": go(FRAMEWORK_APP)})
    assert project.findings() == []
    project.write({"framework.go": go(FRAMEWORK_APP.replace('"basic"', '"pro"'))})
    assert project.findings() == ["framework.go:19:45 error provider-changes/default-changed"]


def test_both_libraries_export_what_replaces_and_what_is_computed(project, go):
    project.write({"sdk/provider.go": go(REGISTERED), "framework/provider.go": go(FRAMEWORK_APP)})
    for folder in ("sdk", "framework"):
        export = json.loads(project.run("schema", "export", "terraform", folder).stdout)
        fields = export["types"]["acme_app"]["properties"]
        assert fields["name"] == {"type": "string", "immutable": {"effect": "replaced"}}
        assert fields["tier"] == {"type": "string", "default": "basic"}
        assert fields["arn"] == {"type": "string", "computed": True}
        assert "depends" in fields["size"]["immutable"]


def test_a_providers_source_serves_as_the_schema_of_a_configuration(project, go):
    config = 'resource "acme_app" "a" {\n  name = "%s"\n  tier = "%s"\n}\n'
    project.commit({"acme/provider.go": go(REGISTERED), "infra/main.tf": config % ("a", "basic")})
    project.write({"infra/main.tf": config % ("b", "pro")})
    assert project.findings("infra", "--schema", "acme") == [
        "infra/main.tf:2:10 error core/replaced"
    ]


LIST = "Type: schema.TypeList, Elem: &schema.Schema{Type: schema.TypeString}, "
TEXT = "Type: schema.TypeString, "
ONE_FIELD = """
func Provider() *schema.Provider {
    inner := map[string]*schema.Schema{"a": {Type: schema.TypeString, Optional: true}}
    more := map[string]*schema.Schema{"a": inner["a"], "b": {Type: schema.TypeInt, Optional: true}}
    return &schema.Provider{ResourcesMap: map[string]*schema.Resource{"acme_app": {
        Schema: map[string]*schema.Schema{"other": inner["a"], "field": {%s}},
    }}}
}
"""
BLOCK = "Type: schema.TypeList, Elem: &schema.Resource{Schema: %s}, "


@pytest.mark.parametrize(
    ("old", "new", "rule"),
    [
        (TEXT + "Optional: true", TEXT + "Required: true", "field-required"),
        (TEXT + "Required: true", TEXT + "Optional: true", None),
        (TEXT + "Required: true", TEXT + 'Optional: true, Default: "a"', None),
        (TEXT + 'Optional: true, Default: "a"', TEXT + "Required: true", "field-required"),
        (TEXT + "Required: true", TEXT + "Computed: true", "field-computed-only"),
        (TEXT + "Computed: true", TEXT + "Optional: true, Computed: true, ForceNew: true", None),
        (TEXT + "Computed: true", TEXT + "Optional: true, Computed: true, ValidateFunc: v", None),
        (TEXT + "Optional: true, Computed: true", TEXT + "Optional: true", "computed-dropped"),
        (TEXT + "Optional: true", TEXT + 'Optional: true, Default: "a"', "default-changed"),
        (TEXT + "Optional: true", TEXT + 'Optional: true, Default: ""', None),
        (TEXT + "Optional: true", TEXT + "Optional: true, ForceNew: true", "update-lost"),
        (TEXT + "Optional: true", TEXT + "Optional: true, ValidateFunc: v", "validator-added"),
        (
            TEXT + "Optional: true, ValidateFunc: v",
            TEXT + "Optional: true, ValidateDiagFunc: v",
            None,
        ),
        (TEXT + "Optional: true", LIST + "Optional: true", "type-changed"),
        (LIST + "Optional: true", TEXT + "Optional: true", "type-changed"),
        (LIST + "Optional: true", BLOCK % "inner" + "Optional: true", "element-changed"),
        (BLOCK % "inner" + "Optional: true", LIST + "Optional: true", "element-changed"),
        (BLOCK % "inner" + "Optional: true", TEXT + "Optional: true", "type-changed"),
        (BLOCK % "inner" + "Optional: true", BLOCK % "more" + "Optional: true", None),
        (BLOCK % "more" + "Optional: true", BLOCK % "inner" + "Optional: true", "field-removed"),
        (BLOCK % "inner" + "Optional: true", BLOCK % "nil" + "Optional: true", "field-removed"),
        (LIST + "Optional: true", LIST + "Optional: true, MaxItems: 3", "bounds-narrowed"),
        (LIST + "Optional: true, MaxItems: 3", LIST + "Optional: true", None),
        (LIST + "Optional: true, MinItems: 2", LIST + "Optional: true, MinItems: 1", None),
        (
            "Type: schema.TypeMap, Optional: true",
            LIST.replace("List", "Map") + "Optional: true",
            None,
        ),
        (
            "Type: schema.TypeMap, Optional: true",
            "Type: schema.TypeMap, Optional: true, Elem: &schema.Schema{Type: schema.TypeInt}",
            "element-changed",
        ),
        (
            TEXT + "Optional: true",
            TEXT + 'Optional: true, ExactlyOneOf: []string{"field", "other"}',
            "constraint-added",
        ),
    ],
)
def test_a_change_to_a_field(project, go, old, new, rule):
    project.commit({"provider.go": go(ONE_FIELD % old)}).write({"provider.go": go(ONE_FIELD % new)})
    found = [each.partition("provider-changes/")[2] for each in project.findings()]
    assert found == ([rule] if rule else [])


GENERIC = """
type acme struct{}
type generic struct{ field string }

func New() provider.Provider { return acme{} }
func (acme) Resources(Context) (all []func() resource.Resource) {
    for _, field := range []string{%s} {
        all = append(all, func() resource.Resource { return generic{field} })
    }
    return all
}
func (g generic) Metadata(_ Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
    resp.TypeName = other.Name(g.field)
}
func (g generic) Schema(_ Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
    resp.Schema.Attributes = map[string]rs.Attribute{g.field: rs.StringAttribute{Required: true}}
}
"""


@pytest.mark.parametrize("fields", ['"a"', '"a", "b"'])
def test_resources_whose_names_are_unknown_are_not_mistaken_for_each_other(project, go, fields):
    project.commit({"provider.go": go(GENERIC % fields)})
    report = project.write({"provider.go": go(GENERIC % '"c", "d", "b", "a"')}).report()
    assert report["findings"] == []
    assert any("other.Name(...)" in each["reason"] for each in report["unchecked"])


def test_a_default_that_becomes_unknown_is_a_warning(project, go):
    project.commit({"provider.go": go(REGISTERED)})
    project.write({"provider.go": go(REGISTERED.replace('"basic"', "other.Basic"))})
    [finding] = project.report()["findings"]
    assert finding["severity"] == "warning"
    assert finding["message"].startswith("the default of tier changes")
