"""A bridge's overrides, against the provider that `--schema` gives."""

import pytest

FRAMEWORK_UPSTREAM = """
type acme struct{}
type cluster struct{}

func New() provider.Provider { return &acme{} }
func (acme) Metadata(_ Context, _ provider.MetadataRequest, resp *provider.MetadataResponse) {
    resp.TypeName = "acme"
}
func (acme) Resources(Context) []func() resource.Resource {
    return []func() resource.Resource{func() resource.Resource { return &cluster{} }}
}
func (*cluster) Metadata(_ Context, req resource.MetadataRequest, resp *resource.MetadataResponse) {
    resp.TypeName = req.ProviderTypeName + "_cluster"
}
func (*cluster) Schema(_ Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
    inner := map[string]rs.Attribute{"ca_cert": rs.StringAttribute{Required: true}}
    each := rs.NestedAttributeObject{Attributes: inner}
    resp.Schema = rs.Schema{Attributes: map[string]rs.Attribute{
        "client": rs.SingleNestedAttribute{Required: true, Attributes: inner},
        "pools":  rs.MapNestedAttribute{Optional: true, NestedObject: each},
        "nodes":  rs.ListNestedAttribute{Optional: true, NestedObject: each},
    }}
}
"""
SDK_UPSTREAM = """
func Provider() *schema.Provider {
    parameter := &schema.Resource{Schema: map[string]*schema.Schema{
        "apply_method": {
            Type:     schema.TypeString,
            Optional: true,
            Default:  "immediate",
        },
    }}
    return &schema.Provider{ResourcesMap: map[string]*schema.Resource{
        "acme_cluster": {Schema: map[string]*schema.Schema{
            "parameter": {Type: schema.TypeSet, Optional: true, Elem: parameter},
            "policy":    {Type: schema.TypeList, Optional: true, Elem: parameter, MaxItems: 1},
            "policies":  {Type: schema.TypeString, Optional: true},
        }},
    }}
}
"""
ON_ELEM = '"client": {Elem: &Info{Type: "acme:index:Client"}},'
MOVED_UP = '"client": {«Type: "acme:index:Client"},'
RENAMED = 'Fields: map[string]*Info{"ca_cert": {Name: "authority"}}'


def bridge(overrides, shim="pf.ShimProvider(upstream.New())", before="", after=""):
    return f"""
type Info = tfbridge.SchemaInfo

func Provider() tfbridge.ProviderInfo {{
    {before}
    info := tfbridge.ProviderInfo{{
        P: {shim},
        Resources: map[string]*tfbridge.ResourceInfo{{
            "acme_cluster": {{
                Tok: tfbridge.MakeResource("acme", "index", "Cluster"),
                Fields: map[string]*Info{{
                    {overrides}
                }},
            }},
        }},
    }}
    {after}
    return info
}}
"""


def sdk_bridge(overrides="", **parts):
    before = f"p := upstream.Provider()\n{parts.pop('before', '')}"
    return bridge(overrides, "shimv2.NewProvider(p)", before, **parts)


@pytest.fixture
def check(project, go, marked):
    """The findings, each of which must be at a mark, as `severity rule`."""

    def run(code, upstream, *arguments):
        expected, files = marked({"bridge/resources.go": go(code)})
        project.write(files | {"upstream/provider.go": go(upstream)})
        found = project.findings("bridge", "--schema", "upstream", *arguments)
        assert {each.split()[0] for each in found} == set(expected)
        return sorted(each.split(maxsplit=1)[1] for each in found)

    return run


def test_the_type_of_an_object_belongs_on_its_elem(check):
    assert check(bridge(ON_ELEM), FRAMEWORK_UPSTREAM) == []
    assert check(bridge(MOVED_UP), FRAMEWORK_UPSTREAM) == ["warning provider-bridge/type-on-object"]


def test_an_override_whose_effect_is_lost_is_breaking(project, go, check):
    project.commit({"bridge/resources.go": go(bridge(ON_ELEM))})
    assert check(bridge(MOVED_UP), FRAMEWORK_UPSTREAM) == [
        "error provider-changes/pulumi-type-changed",
        "warning provider-bridge/type-on-object",
    ]


@pytest.mark.parametrize("name", ["pools", "nodes"])
def test_a_collection_of_nested_attributes_takes_two_steps(check, name):
    two = f'"{name}": {{Elem: &Info{{Elem: &Info{{{RENAMED}}}}}}},'
    one = f'"{name}": {{Elem: &Info{{«{RENAMED}}}}},'
    assert check(bridge(two), FRAMEWORK_UPSTREAM) == []
    assert check(bridge(one), FRAMEWORK_UPSTREAM) == ["error provider-bridge/misplaced-fields"]


@pytest.mark.parametrize(
    ("override", "rule"),
    [
        ('"parameter": {«Fields: map[string]*Info{"apply_method": {}}},', "misplaced-fields"),
        ('"policies": {«Fields: map[string]*Info{"x": {}}},', "misplaced-fields"),
        ('"parameter": {Elem: &Info{«Name: "setting"}},', "name-on-element"),
        ('"parameter": {Elem: &Info{«Elem: &Info{Type: "acme:index:P"}}},', "elem-on-scalar"),
        ('"policy": {«NestedType: "Policy"},', "type-on-object"),
        ('"parameter": {«NestedType: "Setting"},', "type-on-object"),
        ('"parameter": {«TypeName: new("Setting")},', "type-on-object"),
        ('"policies": {«Name: "parameters"},', "name-clash"),
    ],
)
def test_what_the_bridge_lets_through_is_a_warning(check, override, rule):
    assert check(sdk_bridge(override), SDK_UPSTREAM) == [f"warning provider-bridge/{rule}"]


@pytest.mark.parametrize(
    ("override", "name", "is_taken"),
    [
        ("", "ClusterParameter", True),
        ("", "ClusterPolicy", True),
        ("", "ClusterParameters", False),
        ('"parameter": {Name: "addresses"},', "ClusterAddress", True),
        ('"parameter": {Elem: &Info{NestedType: "Setting"}},', "Setting", True),
        ('"parameter": {Elem: &Info{NestedType: "Setting"}},', "ClusterParameter", False),
        ('"parameter": {Elem: &Info{Type: "a:b:C", OmitType: true}},', "ClusterParameter", False),
        ('"parameter": {Omit: true},', "ClusterParameter", False),
    ],
)
def test_an_extra_type_may_not_be_one_that_is_generated(check, override, name, is_taken):
    extra = f'info.ExtraTypes = map[string]Spec{{{"«" * is_taken}"acme:index/{name}:{name}": {{}}}}'
    found = check(sdk_bridge(override, after=extra), SDK_UPSTREAM)
    assert found == ["error provider-bridge/token-redefined"] * is_taken


def test_a_plural_that_a_sibling_has_is_not_taken(check):
    assert check(sdk_bridge('"policy": {MaxItemsOne: tfbridge.False()},'), SDK_UPSTREAM) == []


def test_a_bridge_that_makes_a_field_with_a_default_computed(project, check):
    change = """
    block := p.ResourcesMap["acme_cluster"].Schema["parameter"].Elem.(*schema.Resource)
    «block.Schema["apply_method"].Computed = true
    """
    assert check(sdk_bridge(before=change), SDK_UPSTREAM) == ["error provider-sdk/computed-default"]
    [finding] = project.report("bridge", "--schema", "upstream")["findings"]
    [related] = finding["related"]
    assert (related["file"], related["line"]) == ("upstream/provider.go", 7)
    repaired = change.replace("«", "") + 'block.Schema["apply_method"].Default = nil'
    assert check(sdk_bridge(before=repaired), SDK_UPSTREAM) == []


def test_without_the_upstream_schema_nothing_looks_checked(project, go):
    change = 'p.ResourcesMap["acme_cluster"].Schema["policies"].Computed = true'
    report = project.write({"resources.go": go(sdk_bridge('"typo": {},', before=change))}).report()
    assert report["findings"] == []
    assignment, overrides = (each["reason"] for each in report["unchecked"])
    assert "this assignment is not checked" in assignment
    assert "with --schema" in overrides


def test_an_upstream_that_go_mod_replaces_by_a_folder_needs_no_option(project, go):
    module = "example.com/terraform-provider-acme"
    project.write(
        {
            "bridge/go.mod": f"module example.com/bridge\nreplace {module} => ../upstream\n",
            "bridge/resources.go": go(sdk_bridge('"typo": {},')),
            "upstream/acme/provider.go": go(SDK_UPSTREAM),
        }
    )
    assert project.findings("bridge") == [
        "bridge/resources.go:13:21 error provider-bridge/unknown-field"
    ]


def test_a_flip_is_breaking_unless_the_metadata_pins_the_shape(project, go, check):
    pinned = '"parameter": {MaxItemsOne: tfbridge.True()},'
    history = {"acme_cluster": {"fields": {"parameter": {"maxItemsOne": True}}}}
    project.commit(
        {
            "bridge/resources.go": go(sdk_bridge(pinned)),
            "bridge/cmd/bridge-metadata.json": {"auto-aliasing": {"resources": history}},
        }
    )
    assert check(sdk_bridge(after="info.MustApplyAutoAliases()"), SDK_UPSTREAM) == []
    flipped = sdk_bridge('"parameter": {«MaxItemsOne: tfbridge.False()},')
    assert check(flipped, SDK_UPSTREAM) == ["error provider-changes/max-items-one-flipped"]


@pytest.mark.parametrize(
    "after",
    [
        '«info.Resources["acme_cluster"].Fields["typo"] = &Info{}',
        'for _, r := range info.Resources { «r.Fields["typo"] = nil }',
        'info.Resources["acme_cluster"].Fields = map[string]*Info{«"typo": {}}',
        'f := &Info{}; info.Resources["acme_cluster"].Fields["policies"] = f; «f.Elem = &Info{}',
        'info.Resources["acme_cluster"].Fields["policies"] = &Info{«MaxItemsOne: other.Ref(false)}',
        'no := false; info.Resources["acme_cluster"].Fields["policies"] = &Info{«MaxItemsOne: &no}',
        'info.Resources["acme_cluster"].Fields["policies"] = &Info{«MaxItemsOne: new(bool)}',
        '«info.Resources["acme_cluster"].Fields["typo"] = tfbridge.AutoName("typo", 255, "-")',
        '«info.Resources["acme_cluster"].Fields["typo"] = &Info{}; info.SetAutonaming(255, "-")',
        '«info.Resources["acme_cluster"].Fields["typo"] = &Info{}; info.MustComputeTokens(nil)',
        '«info.Resources["acme_typo"] = &tfbridge.ResourceInfo{}',
    ],
)
def test_an_override_that_is_added_later(check, after):
    [finding] = check(sdk_bridge(after=after), SDK_UPSTREAM)
    assert finding.startswith("error provider-bridge/")
