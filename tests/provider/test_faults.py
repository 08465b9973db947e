"""Each fault is found by its rule and at its place, as the plugin libraries would judge it."""

import re
from pathlib import Path

import pytest
from ruamel.yaml import YAML

CASES = YAML(typ="safe").load(Path(__file__).with_name("faults.yaml"))
MARK = re.compile("«([a-z-]+)»")
PRELUDES = {
    "plain": "\n",
    "sdk": """
type Fields = map[string]*schema.Schema
func optional() *schema.Schema { return &schema.Schema{Type: schema.TypeString, Optional: true} }
func with(s Fields) *schema.Resource {
    return &schema.Resource{Create: c, Read: r, Update: u, Delete: d, Schema: s}
}
func Provider() *schema.Provider {
    return &schema.Provider{ResourcesMap: map[string]*schema.Resource{"acme_app": app()}}
}
""",
    "framework": """
type blank struct{}
func (blank) Schema(Context, any, any) {}
type acme struct{ blank }
type app struct{ blank }
func New() provider.Provider { return acme{} }
func (acme) Resources(Context) []func() resource.Resource {
    return []func() resource.Resource{func() resource.Resource { return app{} }}
}
func (app) Metadata(_ Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
    resp.TypeName = "acme_app"
}
""",
}


@pytest.mark.parametrize(("kind", "name"), [(kind, name) for kind in CASES for name in CASES[kind]])
def test_fault(project, go, marked, kind, name):
    code = PRELUDES[kind] + CASES[kind][name]
    places, files = marked({"provider.go": go(MARK.sub("«", code))})
    report = project.write(files).report()
    found = [
        ("{file}:{line}:{column}".format(**finding), finding["rule"].partition("/")[2])
        for finding in report["findings"]
        if finding["severity"] == "error"
    ]
    assert sorted(found) == sorted(zip(places, MARK.findall(code), strict=True))
    assert report["unchecked"] == []
