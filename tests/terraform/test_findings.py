"""Where findings point, what they relate, and how certain they are."""

import pytest

from tests.terraform.transitions import check

BUCKET = 'resource "aws_s3_bucket" "a" {{\n  bucket = {}\n}}\n'
NETWORK = 'resource "google_compute_network" "a" {\n  name = "a"\n}\n'
PET = 'resource "random_pet" "a" {{\n  length = {}\n}}\n'


def places(report):
    return ["{file}:{line}:{column} {severity} {rule}".format(**f) for f in report["findings"]]


def causes(finding):
    related = ["{file}:{line}:{column} {message}".format(**each) for each in finding["related"]]
    return [each for each in related if each.startswith("new/")]


def test_a_finding_points_at_the_argument_and_relates_the_variable_that_changed(project):
    report = check(
        project,
        {
            "main.tf": BUCKET.format("local.name")
            + 'locals {\n  name = "${var.team}-${var.stage}"\n}\n'
            + 'variable "team" {}\nvariable "stage" {}\n',
            "terraform.tfvars": 'team  = "é"\nstage = "«dev|prod»"\n',
        },
    )
    assert places(report) == ["new/main.tf:2:12 error core/replaced"]
    assert causes(report["findings"][0]) == ["new/terraform.tfvars:2:9 var.stage changes here"]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (
            {
                "main.tf": 'module "m" {\n  source = "./m"\n  size   = { n = «2|3» }\n}\n',
                "m/main.tf": PET.format("var.size.n") + 'variable "size" {}\n',
            },
            "new/main.tf:3:18 var.size changes here",
        ),
        (
            {
                "main.tf": PET.format("module.m.n") + 'module "m" {\n  source = "./m"\n}\n',
                "m/main.tf": 'output "n" {\n  value = «2|3»\n}\n',
            },
            "new/m/main.tf:2:11 output.n changes here",
        ),
        (
            {
                "main.tf": PET.format("var.o.n")
                + 'variable "o" {\n  type = object({ n = optional(number, «2|3») })\n'
                + "  default = {}\n}\n"
            },
            "new/main.tf:5:23 the type of var.o changes here",
        ),
        (
            {"main.tf": PET.format('length(file("words"))'), "words": "«a|ab»"},
            "new/words:1:1 this file changes",
        ),
        (
            {
                "main.tf": PET.format("each.value\n  for_each = local.sizes")
                + "locals {\n  sizes = { a = «2|3» }\n}\n"
            },
            "new/main.tf:6:11 local.sizes changes here",
        ),
        (
            {"main.tf": NETWORK + 'provider "google" {\n  project = "«a|b»"\n}\n'},
            "new/main.tf:5:3 it comes from the provider google",
        ),
    ],
)
def test_the_cause_is_found_wherever_it_is(project, files, cause):
    (finding,) = check(project, files)["findings"]
    assert causes(finding) == [cause]


def test_a_cascade_names_the_resource_that_starts_it(project):
    report = check(project, {"main.tf": BUCKET.format("random_pet.a.id") + PET.format("«2|3»")})
    assert places(report)[0] == "new/main.tf:2:12 error core/replaced"
    assert causes(report["findings"][0]) == ["new/main.tf:4:1 random_pet.a is replaced"]


def test_a_provider_alias_is_followed_into_a_module(project):
    files = {
        "main.tf": 'provider "google" {\n  project = "«a|b»"\n}\n'
        'provider "google" {\n  alias = "fixed"\n  project = "c"\n}\n'
        'module "follows" {\n  source = "./m"\n}\n'
        'module "stays" {\n  source    = "./m"\n  providers = { google = google.fixed }\n}\n',
        "m/main.tf": NETWORK,
    }
    assert [f["resource"] for f in check(project, files)["findings"]] == [
        "module.follows.google_compute_network.a"
    ]


@pytest.mark.parametrize(
    ("bucket", "severities"),
    [
        ('«"${var.x}-a"|format("%s-a", var.x)»', []),
        ('"${var.x}-«a|b»"', ["error"]),
        ("«var.x|lower(var.x)»", ["warning"]),
        ('«"a"|data.aws_region.a.name»', ["warning"]),
        ("module.remote.name", []),
    ],
)
def test_what_is_unknown_is_never_an_error(project, bucket, severities):
    others = 'variable "x" {}\ndata "aws_region" "a" {}\n'
    others += 'module "remote" {\n  source = "acme/names/aws"\n  size   = «1|2»\n}\n'
    report = check(project, {"main.tf": BUCKET.format(bucket) + others})
    assert [finding["severity"] for finding in report["findings"]] == severities
    assert any("module.remote is not a local module" in u["reason"] for u in report["unchecked"])


def test_a_change_to_instances_that_may_not_exist_is_a_warning(project):
    text = BUCKET.format('"«a|b»"\n  count = var.on ? 1 : 0') + 'variable "on" {}\n'
    (finding,) = check(project, {"main.tf": text})["findings"]
    assert (finding["severity"], finding["resource"]) == ("warning", "aws_s3_bucket.a[0]")
    assert finding["message"].endswith("That depends on var.on.")


@pytest.mark.parametrize(
    ("constraint", "replacement", "unknown_argument"),
    [
        (">= 3.0", "error", "error"),
        (">= 2.0", "error", "warning"),
        ("~> 3.1", "error", "error"),
        ("3.1.0", "error", "error"),
        (">= 3.900", "error", "warning"),
        ("~> 3.900.1", "error", "warning"),
        ("~> 2.3", "warning", "warning"),
        (">= 1.0, < 3.0.0", "warning", "warning"),
        (">= 40", "warning", "warning"),
    ],
)
def test_a_version_that_the_export_is_not_of_makes_warnings(
    project, constraint, replacement, unknown_argument
):
    required = f'terraform {{\nrequired_providers {{ random = {{ version = "{constraint}" }} }}\n}}'
    text = 'resource "random_password" "a" {\n  length = «2|3»\n  «|novel = 1»\n}\n'
    assert places(check(project, {"main.tf": text, "versions.tf": required})) == [
        f"new/main.tf:2:12 {replacement} core/replaced",
        f"new/main.tf:3:3 {unknown_argument} core/invalid-value",
    ]


def test_the_lock_file_decides_the_version(project):
    lock = 'provider "example.com/hashicorp/aws" {\n  version = "5.1.0"\n}\n'
    report = check(project, {"main.tf": BUCKET.format('"«a|b»"'), ".terraform.lock.hcl": lock})
    assert places(report) == ["new/main.tf:2:12 warning core/replaced"]
    assert "the lock file asks for 5.1.0" in report["findings"][0]["message"]


@pytest.mark.parametrize(
    "source",
    [
        'variable "v" {\n  sensitive = true\n  default = "«hunter2-a|hunter2-b»"\n}\n'
        "locals {\n  v = upper(var.v)\n}\n",
        'locals {\n  v = [for v in [sensitive("«hunter2-a|hunter2-b»")] : v][0]\n}\n',
        'resource "aws_ssm_parameter" "p" {\n  name = "p"\n  type = "String"\n'
        '  value = "«hunter2-a|hunter2-b»"\n}\n'
        "locals {\n  v = aws_ssm_parameter.p.value\n}\n",
    ],
)
@pytest.mark.parametrize("style", ["text", "json"])
def test_what_comes_from_a_secret_is_not_printed(project, source, style):
    assert len(check(project, {"main.tf": BUCKET.format("local.v") + source})["findings"]) == 1
    printed = project.run("check", "new", "--old", "old", "--format", style).output
    assert "hunter2" not in printed.lower()


@pytest.mark.parametrize(
    "files",
    [
        {"main.tf": 'resource "random_pet" "«a|b»" {\n  count = 2\n}\n'},
        {"main.tf": PET.format('2\n  «count = 1|for_each = { "$${x}" = 1 }»')},
        {"main.tf": 'module "«m|n»" {\n  source = "./m"\n}', "m/main.tf": PET.format(2)},
        {
            "main.tf": f'«{PET.format(2)}|module "m" {{\n  source = "./m"\n}}\n»',
            "m/main.tf": PET.format(2),
        },
        {
            "main.tf": 'module "m" {\n  source = "./m"\n  count  = 2\n}\n',
            "m/main.tf": 'resource "random_pet" "«a|b»" {}\n',
        },
    ],
)
def test_the_offered_moved_block_keeps_the_resource(project, files):
    assert sum("rename-without-moved" in place for place in places(check(project, files))) == 1
    project.run("check", "new", "--old", "old", "--fix")
    assert project.findings("new", "--old", "old") == []


@pytest.mark.parametrize(
    ("path", "finding"),
    [
        ("tags.Name", "warning terraform/ineffective-ignore"),
        ('tags["name"]', "warning terraform/ineffective-ignore"),
        ('tags["*"]', "warning terraform/ineffective-ignore"),
        ("arn", "warning terraform/ineffective-ignore"),
        ("root_block_device[1].iops", "warning terraform/ineffective-ignore"),
        ("root_block_device.iops", "error terraform/invalid-ignore"),
        ("ebs_block_device[0].iops", "error terraform/invalid-ignore"),
        ("tags.Name.first", "error terraform/invalid-ignore"),
        ('root_block_device["any"]', None),
        ('tags["AddedElsewhere"]', None),
        ("root_block_device[0].iops", None),
    ],
)
def test_an_ignored_path_is_held_against_the_schema(project, path, finding):
    project.write(
        {
            "main.tf": f"""
            resource "aws_instance" "a" {{
              tags = {{ Name = "a" }}
              root_block_device {{}}
              lifecycle {{
                ignore_changes = [ami, {path}]
              }}
            }}
            """
        }
    )
    assert project.findings("--no-base") == ([f"main.tf:5:28 {finding}"] if finding else [])


def test_a_default_that_a_variables_file_may_override_is_not_certain(project):
    text = BUCKET.format("var.name") + 'variable "name" {\n  default = "«a|b»"\n}\n'
    (finding,) = check(project, {"main.tf": text, "stages/prod.tfvars": 'name = "c"\n'})["findings"]
    assert finding["severity"] == "warning"
    assert finding["message"].endswith("var.name, which stages/prod.tfvars may set.")


@pytest.mark.parametrize(
    "text",
    [
        'module "m" {\n  source = "«acme/pet/random|./m»"\n}\n' + BUCKET.format("module.m.id"),
        'module "m" {\n  source = "acme/pet/random"\n}\n'
        f"«|{PET.format(2)}moved {{\n  from = module.m.random_pet.a\n  to = random_pet.a\n}}\n»"
        + BUCKET.format("«module.m.id|random_pet.a.id»"),
        PET.format('2\n  for_each = «var.names|toset(["x"])»')
        + BUCKET.format('random_pet.a["x"].id')
        + 'variable "names" {}\n',
    ],
)
def test_what_may_have_existed_unseen_starts_no_certain_cascade(project, text):
    module = PET.format(2) + 'output "id" {\n  value = random_pet.a.id\n}\n'
    findings = check(project, {"main.tf": text, "m/main.tf": module})["findings"]
    assert {finding["severity"] for finding in findings} == {"warning"}


@pytest.mark.parametrize(
    ("written", "provided", "findings"),
    [("", "«a|b»", 0), ('«region = "b"|»', "a", 0), ('«|region = "b"»', "«a|b»", 1)],
)
def test_an_aws_resource_stays_in_its_region_until_it_names_another(
    project, written, provided, findings
):
    text = (
        f'resource "aws_vpc" "a" {{\n{written}\n}}\nprovider "aws" {{\nregion = "{provided}"\n}}\n'
    )
    assert len(check(project, {"main.tf": text})["findings"]) == findings


@pytest.mark.parametrize(
    ("mark", "use"),
    [
        ("«|sensitive = true»", BUCKET.format("var.v")),
        ("sensitive = true", NETWORK + 'provider "google" {\n  project = var.v\n}\n'),
        ("sensitive = true", PET.format("2\n  for_each = toset([var.v])")),
    ],
)
def test_a_secret_is_not_printed_as_an_old_value_a_setting_or_a_key(project, mark, use):
    text = f'variable "v" {{\n{mark}\ndefault = "hunter«2|3»"\n}}\n{use}'
    assert check(project, {"main.tf": text})["findings"]
    assert "hunter" not in project.run("check", "new", "--old", "old").output


@pytest.mark.parametrize(("old", "severity"), [("2", "error"), ("local.generated", "warning")])
def test_an_undeclared_name_is_certain_only_in_a_module_that_was_whole(project, old, severity):
    text = f'output "a" {{\n  value = [{old}«|, var.typo»]\n}}\n'
    assert places(check(project, {"main.tf": text})) == [
        f"new/main.tf:2:{14 + len(old)} {severity} terraform/invalid-block"
    ]


def test_prevent_destroy_may_be_a_variable_from_opentofu_1_12_on(project):
    text = PET.format("«2|3»\n  lifecycle {\n    prevent_destroy = var.keep\n  }")
    text += (
        'variable "keep" {\n  default = true\n}\nterraform {\n  required_version = ">= 1.12"\n}\n'
    )
    assert places(check(project, {"main.tf": text}))[1:] == [
        "new/main.tf:4:5 error terraform/destroy-prevented",
        "new/main.tf:4:5 warning terraform/invalid-block",
    ]


def test_a_violation_names_the_resource_by_its_type(project):
    (finding,) = check(project, {"main.tf": PET.format("2\n  «|colour = 1»")})["findings"]
    assert finding["message"] == "random_pet has no field colour"


@pytest.mark.parametrize("key", ["qz", "qz hunter/é"])
@pytest.mark.parametrize(
    "use",
    [
        PET.format("2\n  keepers = var.v"),
        PET.format("2\n  keepers = «var.v|null»"),
        PET.format('2\n  keepers = { for k, v in var.v : "${k}" => [v] }'),
        'resource "terraform_data" "a" {\n  triggers_replace = [«|{ a = var.v }»]\n}\n',
        'resource "kubernetes_manifest" "a" {\n  manifest = {\n    apiVersion = "v1"\n'
        '    kind = "ConfigMap"\n    metadata = { name = "a", namespace = "a" }\n'
        "    immutable = true\n    data = var.v\n  }\n}\n",
    ],
)
def test_the_keys_of_a_sensitive_map_are_not_printed(project, use, key):
    files = {
        "main.tf": f'variable "v" {{\n  sensitive = true\n}}\n{use}',
        "terraform.tfvars": f'v = {{ "{key}" = "«1|2»" }}\n',
    }
    assert check(project, files)["findings"]
    for style in ("text", "json", "sarif"):
        assert "qz" not in project.run("check", "new", "--old", "old", "--format", style).output


@pytest.mark.parametrize(
    ("default", "expected"),
    [
        ("{ «a|b» = 2 }", "new/main.tf:2:12 error terraform/evaluation-fails"),
        ("{ «a = 2|» }", "new/main.tf:2:12 warning terraform/evaluation-fails"),
        ("{ «b|c» = 2 }", None),
    ],
)
def test_a_failure_is_certain_if_it_is_new_and_rests_on_no_empty_default(
    project, default, expected
):
    text = PET.format("var.v.a") + f'variable "v" {{\n  default = {default}\n}}\n'
    report = check(project, {"main.tf": text})
    assert places(report) == ([expected] if expected else [])
    assert len(report["unchecked"]) == (0 if expected else 1)


@pytest.mark.parametrize("kind", ["aws_eks_cluster", "acme_cluster"])
def test_a_block_that_the_provider_may_fill_in_is_no_failure(project, kind):
    text = f'resource "{kind}" "a" {{\n  timeouts {{}}\n}}\n'
    text += f'output "a" {{\n  value = «1|[{kind}.a.access_config[0], {kind}.a.timeouts.id]»\n}}\n'
    assert [each for each in places(check(project, {"main.tf": text})) if "fails" in each] == []


def test_a_plan_knows_the_names_that_a_certificate_validates(project):
    text = """
        resource "aws_acm_certificate" "a" {
          domain_name               = "a.example"
          subject_alternative_names = ["«b|c».example"]
          validation_method         = "DNS"
        }
        resource "terraform_data" "a" {
          for_each = toset(aws_acm_certificate.a.domain_validation_options[*].domain_name)
        }
    """
    findings = check(project, {"main.tf": text})["findings"]
    assert {(finding["resource"], finding["effect"]) for finding in findings} == {
        ("aws_acm_certificate.a", "replaced"),
        ('terraform_data.a["b.example"]', "deleted"),
    }


SECRET = PET.format("var.v") + 'variable "v" {\n  sensitive = true\n  type = number\n'
MISTYPED = '«2|"hunter2"»'


@pytest.mark.parametrize(
    "files",
    [
        {"main.tf": SECRET + "}\n", "terraform.tfvars": f"v = {MISTYPED}\n"},
        {"main.tf": f"{SECRET}  default = {MISTYPED}\n}}\n"},
        {
            "main.tf": f'module "m" {{\n  source = "./m"\n  v = {MISTYPED}\n}}\n',
            "m/main.tf": SECRET + "}\n",
        },
        {
            "main.tf": 'module "m" {\n  source = "./m"\n}\n',
            "m/main.tf": f"{SECRET}  default = {MISTYPED}\n}}\n",
        },
        {"main.tf": PET.format(f"1 + sensitive({MISTYPED})")},
    ],
)
def test_a_secret_that_fails_is_not_printed(project, files):
    assert "terraform/evaluation-fails" in " ".join(places(check(project, files)))
    assert "hunter2" not in project.run("check", "new", "--old", "old").output


def test_a_sensitive_key_does_not_hide_the_argument_of_its_name(project):
    text = 'variable "v" {\n  sensitive = true\n  default = { bucket = "hunter22" }\n}\n'
    text += 'resource "aws_s3_bucket" "a" {\n  bucket = "«one|two»"\n  tags = var.v\n}\n'
    assert [one["path"] for one in check(project, {"main.tf": text})["findings"]] == [["bucket"]]
