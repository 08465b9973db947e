"""Which folders are read, and what happens to files that are malformed or too much."""

import json
import random

import pytest

from tests.terraform.generator import random_transition
from tests.terraform.transitions import Transition

KEY = 'resource "tls_private_key" "a" {{\n  algorithm = {}\n}}\n'
MODULE = KEY.format("var.algorithm") + 'variable "algorithm" {{\n  default = "{}"\n}}\n'.format(
    "RSA"
)
CALL = 'module "key" {{\n  source = "../../modules/key"\n  {}\n}}\n'


def resources(project, *arguments):
    return [
        finding["resource"] for finding in project.report("--base", "HEAD", *arguments)["findings"]
    ]


@pytest.mark.parametrize("arguments", [[], ["--changed"], ["modules/key"], ["modules/key/main.tf"]])
def test_a_module_is_checked_through_its_callers(project, arguments):
    project.commit(
        {
            "modules/key/main.tf": MODULE,
            "stages/dev/main.tf": CALL.format("").replace('"key"', '"follows"'),
            "stages/prod/main.tf": CALL.format('algorithm = "RSA"'),
        }
    )
    project.write({"modules/key/main.tf": MODULE.replace("RSA", "ECDSA")})
    assert resources(project, *arguments) == ["module.follows.tls_private_key.a"]


def test_a_call_in_a_comment_or_an_example_leaves_a_module_a_root(project):
    project.commit(
        {
            "key/main.tf": MODULE,
            "key/example/main.tf": 'module "key" {\n  source = "../"\n  algorithm = "RSA"\n}\n',
            "other/main.tf": '# module "key" {\n#   source = "../key"\n# }\n',
        }
    )
    project.write({"key/main.tf": MODULE.replace("RSA", "ECDSA")})
    assert resources(project) == ["tls_private_key.a"]


def test_a_changed_file_that_a_module_reads_is_a_change_to_it(project):
    project.commit({"infra/main.tf": KEY.format('file("../algorithm")'), "algorithm": "RSA"})
    project.write({"algorithm": "ECDSA"})
    assert resources(project, "--changed") == ["tls_private_key.a"]


def test_a_variables_file_is_read_once_the_settings_name_it(project):
    project.commit({"infra/main.tf": MODULE, "infra/stages/prod.tfvars": 'algorithm = "RSA"\n'})
    project.write({"infra/stages/prod.tfvars": 'algorithm = "ECDSA"\n'})
    report = project.report("--base", "HEAD", "--changed")
    assert (report["findings"], [u["file"] for u in report["unchecked"]]) == (
        [],
        ["infra/stages/prod.tfvars"],
    )
    project.write(
        {
            "changelint.yaml": {
                "terraform": {
                    "environments": [{"module": "infra", "varFiles": ["stages/prod.tfvars"]}]
                }
            }
        }
    )
    assert resources(project, "--changed") == ["tls_private_key.a"]


def test_a_deleted_root_module_is_only_a_warning(project):
    project.commit({"infra/main.tf": 'resource "aws_s3_bucket" "a" {}\n'})
    project.write({"infra/main.tf": None})
    assert project.findings("--base", "HEAD") == ["infra/main.tf:1:1 warning core/data-removed"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_encodings_and_line_ends_change_nothing(project, encoding):
    text = 'resource "local_file" "a" {\n  filename = "é"\n  content = <<-E\n    a\n  E\n}\n'
    project.commit({"main.tf": text})
    project.write({"main.tf": text.replace("\n", "\r\n").encode(encoding)})
    assert project.findings("--base", "HEAD") == []


@pytest.mark.parametrize(
    ("name", "text", "place"),
    [
        ("main.tf", "locals {\n  a = 1\n  b =\n}\n", "3"),
        ("main.tf", "locals {\n  a = 1\n  b = [1 2]\n  c = 1\n}\n", "3"),
        ("main.tf", 'locals {\n  a = 1\n  b = "x\n  c = "y"\n}\n', "3"),
        ("main.tf", "locals {\n  a = 1\n  a = 2\n}\n", "3"),
        ("main.tf", "locals {\n  a = 1 b = 2\n}\n", "2"),
        ("main.tf", "locals {}\nlocals {\n  a = 1\n", "2"),
        ("main.tf", "locals {}\n}\nlocals {}\n", "2"),
        ("main.tf", 'locals {}\nresource "a" {}\n', "2"),
        ("main.tf", b"locals {}\n# caf\xe9\n", "2"),
        ("main.tf.json", '{\n"locals": {,}}', "2"),
        ("main.tf.json", '{\n"resource": {"a": 1}}', "2"),
        ("terraform.tfvars", "a = 1\nb = = 2\n", "2"),
    ],
)
def test_a_syntax_error_is_a_finding_and_deletes_nothing(project, name, text, place):
    project.commit({"main.tf": KEY.format('"RSA"')}).write({name: text})
    (finding,) = project.report("--base", "HEAD")["findings"]
    assert (finding["rule"], finding["file"], str(finding["line"])) == (
        "core/syntax-error",
        name,
        place,
    )


@pytest.mark.parametrize(
    "grow", ["[local.l{0}, local.l{0}]", '"${{local.l{0}}}${{local.l{0}}}"', "local.l60"]
)
def test_a_value_that_explodes_or_never_ends_is_unchecked(project, grow):
    lines = "".join(f"  l{n + 1} = {grow.format(n)}\n" for n in range(60))
    project.write(
        {
            "main.tf": KEY.format("md5(jsonencode(local.l60))")
            + f'locals {{\n  l0 = "a"\n{lines}}}\n'
        }
    )
    report = project.report("--no-base")
    assert report["findings"] == []
    assert "cannot be evaluated" in report["unchecked"][0]["reason"]


def test_too_many_instances_are_refused(project):
    project.write(
        {
            "main.tf": 'module "m" {\n  source = "./m"\n  count = 40000\n}\n',
            "m/main.tf": 'module "n" {\n  source = "./n"\n  count = 40000\n}\n',
            "m/n/main.tf": "",
        }
    )
    result = project.run("check", "--no-base")
    assert (result.exit_code, "too large to check" in result.output) == (2, True)


@pytest.mark.parametrize("seed", range(40))
def test_a_damaged_file_never_crashes(project, seed):
    chance, transition = random.Random(seed), random_transition(seed, groups=1)
    transition.write("old", project.root / "old")
    transition.write("new", project.root / "new")
    file = project.root / "new" / "main.tf"
    words = file.read_text().split(" ")
    for _ in range(2):
        words[chance.randrange(len(words))] = chance.choice(
            [*words, "null", "[]", "{}", "-1", "a.b[*]"]
        )
    file.write_text(" ".join(words))
    result = project.run("check", "new", "--old", "old", "--format", "json")
    assert result.exit_code == any(
        f["severity"] == "error" for f in json.loads(result.stdout)["findings"]
    )


@pytest.mark.parametrize(
    "expression",
    [
        '[for a in range(1000) : [for b in range(1000) : format("%999999s", "")]]',
        'formatlist("%999999s", range(1000))',
        "[for a in [range(1000)] : [for b in [[for x in a : a]] : [for x in a : b]]]",
        "[for a in range(1000) : length(setproduct(range(300), range(300)))]",
        "[for a in [setproduct(range(99), range(99))] : [for b in a : b if contains(a, 1)]]",
        'replace(format("%999999s", ""), "/ /", "a")',
    ],
)
def test_the_limits_hold_inside_one_expression(project, expression):
    project.write({"main.tf": KEY.format(f"md5(jsonencode({expression}))")})
    assert "cannot be evaluated" in project.report("--no-base")["unchecked"][0]["reason"]


@pytest.mark.parametrize(
    "expression",
    [
        'file("../../BESIDE/outside.txt")',
        'file("link.txt")',
        'file("ABSOLUTE")',
        'templatefile("a/../../../BESIDE/outside.txt", {})',
        'fileexists("../../BESIDE/outside.txt")',
        'one(fileset("../../BESIDE", "*.txt"))',
        'one(fileset("linked", "*.txt"))',
    ],
)
def test_a_file_outside_the_repository_is_unknown(project, tmp_path_factory, expression):
    outside = tmp_path_factory.mktemp("beside") / "outside.txt"
    outside.write_text("text")
    written = expression.replace("ABSOLUTE", outside.as_posix())
    written = written.replace("BESIDE", outside.parent.name)
    project.write({"old/main.tf": KEY.format('"a"'), "new/main.tf": KEY.format(written)})
    (project.root / "new/link.txt").symlink_to(outside)
    (project.root / "new/linked").symlink_to(outside.parent)
    (finding,) = project.report("new", "--old", "old")["findings"]
    assert finding["severity"] == "warning"
    assert finding["message"].endswith("the repository.")


@pytest.mark.parametrize(
    "prefix", ['«"a"|file(".env")»', '«"a"|file("link")»', '«file("link")|"a"»']
)
def test_the_text_of_a_file_that_git_ignores_is_not_printed(project, prefix):
    text = f'resource "random_pet" "a" {{\n  prefix = {prefix}\n}}\n'
    transition = Transition("", {"main.tf": text, ".gitignore": ".env\n", ".env": "hunter2\n"})
    transition.write("old", project.root)
    (project.root / "link").symlink_to(".env")
    project.commit({})
    transition.write("new", project.root)
    (finding,) = project.report("--base", "HEAD")["findings"]
    assert "hunter2" not in finding["message"]


def test_a_large_module_is_read_as_a_small_one_is(project):
    files = {
        f"part{n}.tf": f"locals {{\n  a{n} = {n}\n}}\n" + "# A line of padding.\n" * 2000
        for n in range(6)
    }
    project.write(files | {"part3.tf": "locals {\n  a3 = [\n}\n", "part5.tf": "locals {"})
    project.write({"part9.tf": files["part0.tf"].replace("a0", "a9")})
    assert project.findings("--no-base") == ["part3.tf:2:8 error core/syntax-error"]
    assert project.write(files).findings("--no-base") == []
