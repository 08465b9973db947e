"""Each provider of a module is found once, however it is made and whatever the tests make."""

import pytest

MODULE = {"go.mod": "module example.com/other\n"}
ON_SDK = """
func Provider() *schema.Provider { return &schema.Provider{} }
"""
ON_FRAMEWORK = """
type Acme struct{}
type app struct{}
func New() *Acme { return &Acme{} }
func (*Acme) Schema(Context, any, any) {}
func (*Acme) DataSources(Context) []any { return nil }
func (*Acme) Resources(Context) []func() resource.Resource {
    return []func() resource.Resource{func() resource.Resource { return app{} }}
}
func (app) Metadata(_ Context, _ any, resp *resource.MetadataResponse) { resp.TypeName = "acme_app" }
func (app) Schema(_ Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
    resp.Schema.Attributes = map[string]rs.Attribute{"count": rs.BoolAttribute{Optional: true}}
}
"""  # noqa: E501
FOR_TESTS = """
type wrapped struct{ *other.Acme }
var sdk = other.Provider()
func WithClient() provider.Provider { return wrapped{other.New()} }
"""


def faulty(project, *arguments):
    return [finding["resource"] for finding in project.report(*arguments)["findings"]]


def test_a_framework_provider_that_never_names_the_interface(project, go):
    project.write(MODULE | {"sdk/provider.go": go(ON_SDK), "provider.go": go(ON_FRAMEWORK)})
    assert faulty(project) == ["acme_app"]


@pytest.mark.parametrize(
    ("result", "name"), [("plugin.ProviderFunc", "acme_old"), ("any", "resource (old)")]
)
def test_the_other_library_is_not_overlooked(project, go, result, name):
    code = f"""
    import "github.com/hashicorp/terraform-plugin-sdk/v2/plugin"
    func old() *schema.Resource {{ return &schema.Resource{{Create: create, Read: read}} }}
    func Serve() {result} {{
        return func() *schema.Provider {{
            return &schema.Provider{{ResourcesMap: map[string]*schema.Resource{{"acme_old": old()}}}}
        }}
    }}
    """  # noqa: E501
    project.write(MODULE | {"provider.go": go(ON_FRAMEWORK), "sdk/provider.go": go(code)})
    assert faulty(project) == ["acme_app", name]


def test_a_package_for_tests_neither_hides_a_provider_nor_repeats_one(project, go):
    files = {"provider.go": go(ON_SDK + ON_FRAMEWORK), "acceptance/util.go": go(FOR_TESTS)}
    main = go("\nfunc main() { other.Provider() }\n").replace("package acme", "package main")
    report = project.write(MODULE | files | {"cmd/main.go": main}).report()
    assert report["summary"]["resources"] == 3


def test_a_bridge_sees_each_upstream_resource_once(project, go):
    upstream = {"provider.go": go(ON_SDK + ON_FRAMEWORK), "acceptance/util.go": go(FOR_TESTS)}
    bridge = """
    func Provider() tfbridge.ProviderInfo {
        sdk := shimv2.NewProvider(upstream.Provider())
        info := tfbridge.ProviderInfo{P: pf.MuxShimWithPF(nil, sdk, upstream.New())}
        info.MustComputeTokens(nil)
        return info
    }
    """
    project.write({f"upstream/{name}": text for name, text in (MODULE | upstream).items()})
    report = project.write({"bridge/info.go": go(bridge)}).report("bridge", "--schema", "upstream")
    assert [finding["rule"] for finding in report["findings"]] == ["provider/reserved-name"]
    assert report["unchecked"] == []


def test_a_broken_signature_does_not_hide_the_provider(project, go):
    code = "\nfunc Provider() *schema.Provider ? {\n\treturn &schema.Provider{}\n}\n"
    findings = project.write({"provider.go": go(code)}).findings()
    assert findings == ["provider.go:2:34 error core/syntax-error"]
