"""A state or a plan settles unknowns."""

import pytest

from tests.terraform.transitions import check

SUBNET = 'resource "aws_subnet" "a" {{\n  vpc_id = "v"\n  {}\n}}\n'
ZONE = {"vpc_id": "v", "availability_zone": "eu-a"}


def state(resources, **sensitive):
    listed = [
        {"address": a, "values": v, "sensitive_values": sensitive} for a, v in resources.items()
    ]
    return {"format_version": "1.0", "values": {"root_module": {"resources": listed}}}


def severities(project, text, live=None):
    project.write({"live.json": live} if live else {})
    report = check(project, {"main.tf": text}, *(["--live", "live.json"] if live else []))
    return [(finding["resource"], finding["severity"]) for finding in report["findings"]]


@pytest.mark.parametrize(
    "argument",
    [
        '«|availability_zone = "ZONE"»',
        'availability_zone = «var.zone|"ZONE"»',
        'availability_zone = «data.aws_availability_zone.a.name|"ZONE"»',
    ],
)
def test_the_state_says_what_the_old_side_came_to(project, argument):
    text = SUBNET.format(argument) + 'variable "zone" {}\ndata "aws_availability_zone" "a" {}\n'
    live = state({"aws_subnet.a": ZONE})
    assert severities(project, text.replace("ZONE", "eu-a")) == [("aws_subnet.a", "warning")]
    assert severities(project, text.replace("ZONE", "eu-a"), live) == []
    assert severities(project, text.replace("ZONE", "eu-b"), live) == [("aws_subnet.a", "error")]


def test_an_unchanged_unknown_stays_unchanged(project):
    text = (
        SUBNET.format("availability_zone = var.zone\n  tags = { a = «1|2» }")
        + 'variable "zone" {}\n'
    )
    assert severities(project, text, state({"aws_subnet.a": ZONE})) == []


def test_the_state_gives_computed_attributes_and_data_sources(project):
    text = SUBNET.format(
        'availability_zone = «"eu-a"|"${data.aws_region.a.name}-${random_pet.a.id}"»'
    )
    text += 'data "aws_region" "a" {}\nresource "random_pet" "a" {}\n'
    recorded = {"aws_subnet.a": ZONE, "data.aws_region.a": {"name": "eu"}}
    assert severities(project, text, state(recorded | {"random_pet.a": {"id": "a"}})) == []
    changed = state(recorded | {"random_pet.a": {"id": "b"}})
    assert severities(project, text, changed) == [("aws_subnet.a", "error")]


def test_the_state_gives_the_instances(project):
    text = SUBNET.format('for_each = var.names\n  cidr_block = "«a|b»"') + 'variable "names" {}\n'
    assert severities(project, text) == [("aws_subnet.a[*]", "warning")]
    assert severities(project, text, state({'aws_subnet.a["x"]': ZONE})) == [
        ('aws_subnet.a["x"]', "error")
    ]


def test_a_plan_gives_the_variables(project):
    text = SUBNET.format("availability_zone = «var.zone|lower(var.zone)»") + 'variable "zone" {}\n'
    plan = {"format_version": "1.2", "prior_state": state({"aws_subnet.a": ZONE})}
    assert severities(project, text, plan | {"variables": {"zone": {"value": "eu-a"}}}) == []


def test_what_was_never_applied_is_not_replaced(project):
    text = SUBNET.format('cidr_block = "«a|b»"') + 'resource "random_pet" "a" {}\n'
    assert severities(project, text, state({"random_pet.a": {}})) == []


def test_a_sensitive_value_from_the_state_is_not_printed(project):
    text = SUBNET.format('availability_zone = «var.zone|"eu-b"»') + 'variable "zone" {}\n'
    project.write({"live.json": state({"aws_subnet.a": ZONE}, availability_zone=True)})
    (finding,) = check(project, {"main.tf": text}, "--live", "live.json")["findings"]
    assert "eu-a" not in finding["message"]


@pytest.mark.parametrize(
    ("live", "other", "complaint"),
    [
        ({"terraform_version": "1.9.0", "lineage": "x"}, {}, "is a raw state"),
        (state({"aws_vpc.elsewhere": {}}), {}, "has no resource of new"),
        (state({"aws_subnet.a": ZONE}), {"new/other/main.tf": ""}, "belongs to one root module"),
    ],
)
def test_a_state_that_cannot_be_used_stops_the_check(project, live, other, complaint):
    check(project, {"main.tf": SUBNET.format('cidr_block = "«a|b»"')})
    result = project.write({"live.json": live, **other}).run(
        "check", "new", "--old", "old", "--live", "live.json"
    )
    assert (result.exit_code, complaint in result.output) == (2, True)
