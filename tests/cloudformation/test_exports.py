"""Exports that other templates import."""

import pytest

NETWORK = """\
Resources:
  Main: {Type: AWS::EC2::VPC, Properties: {InstanceTenancy: default}}
Outputs:
  Vpc:
    Value: !Ref Main
    Export: {Name: shop-vpc}
"""
APP = "Resources:\n  Web: {Type: AWS::EC2::Subnet, Properties: {VpcId: !ImportValue shop-vpc}}\n"
WITHOUT = NETWORK.partition("Outputs")[0]
RULE = "cloudformation/export-in-use"


@pytest.mark.parametrize("only", [(), ("--changed",), ("network.yaml",)])
def test_a_dropped_export_names_its_importer(project, only):
    project.commit({"network.yaml": NETWORK, "app/web.yaml": APP})
    [finding] = project.write({"network.yaml": WITHOUT}).report(*only)["findings"]
    assert (finding["rule"], finding["severity"], finding["line"]) == (RULE, "error", 4)
    assert finding["message"].startswith("the export shop-vpc is dropped, but app/web.yaml imports")
    assert [(one["file"], one["line"]) for one in finding["related"]] == [("app/web.yaml", 2)]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("shop-vpc", "shop-net", ["4:3 error"]),
        ("!Ref Main", "vpc-1", ["5:12 warning"]),
        ("InstanceTenancy: default", "CidrBlock: 10.0.0.0/16", ["5:12 error"]),
        ("!Ref Main", "!GetAtt Main.VpcId", []),
        ("  Vpc:", "  VpcId:", []),
    ],
)
def test_what_changes_an_export(project, old, new, expected):
    project.commit({"network.yaml": NETWORK, "web.yaml": APP})
    found = project.write({"network.yaml": NETWORK.replace(old, new)}).findings()
    assert [one for one in found if RULE in one] == [f"network.yaml:{e} {RULE}" for e in expected]


@pytest.mark.parametrize(
    ("exported", "imported", "severities"),
    [
        ("!Sub '${AWS::StackName}-vpc'", "{'Fn::Sub': '${Parent}-vpc'}", ["warning"]),
        ("!Sub '${AWS::StackName}-vpc'", "shop-vpc", ["warning"]),
        ("!Sub '${AWS::StackName}-vpc'", "shop-subnet", []),
        ("shop-vpc", "{Ref: Name}", []),
    ],
)
def test_a_name_with_holes_is_a_doubt(project, exported, imported, severities):
    files = {"network.yaml": NETWORK.replace("shop-vpc", exported)}
    project.commit(files | {"web.yaml": APP.replace("shop-vpc", imported)})
    findings = project.write({"network.yaml": WITHOUT}).report()["findings"]
    assert [finding["severity"] for finding in findings] == severities


def test_an_import_that_goes_too_or_is_another_environments_counts_for_nothing(project):
    project.commit({"prod/network.yaml": NETWORK, "prod/web.yaml": APP, "dev/web.yaml": APP})
    project.write({"prod/network.yaml": WITHOUT})
    project.write({"prod/web.yaml": APP.replace("!ImportValue shop-vpc", "!Ref Vpc")})
    assert not [one for one in project.findings() if RULE in one]


def test_a_second_exporter_is_a_doubt(project):
    project.commit({"network.yaml": NETWORK, "other.yaml": NETWORK, "web.yaml": APP})
    found = project.write({"network.yaml": WITHOUT}).findings()
    assert found == [f"network.yaml:4:3 warning {RULE}"]
