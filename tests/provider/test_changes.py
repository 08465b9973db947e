"""Breaking changes to a provider's source, and what is exported from it."""

import json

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
