"""A rule or an overlay that could never apply does not load."""

import pytest

RULE = {"summary": "A rule", "severity": "error"}


def load(project, files):
    manifest = {"acme/pack.yaml": {"name": "acme", "version": "1.0.0"}}
    return project.write(manifest | files).run("check", "--pack=acme")


@pytest.mark.parametrize(
    ("match", "complaint"),
    [
        ({"platform": "k8s"}, "there is no platform k8s; use one of"),
        ({"type": "deployment"}, "did you mean Deployment?"),
        ({"platform": "kubernetes", "type": ["Job", "Deploymnet"]}, "did you mean Deployment?"),
        ({"platform": "terraform", "type": "aws_s3_buckt"}, "did you mean aws_s3_bucket?"),
        ({"platform": "kubernetes", "type": ["Rule", "Endpoint", "DeploymentConfig"]}, ""),
        ({"platform": "kubernetes", "group": "example.com", "type": "deployment"}, ""),
    ],
)
@pytest.mark.parametrize(
    ("file", "content"), [("r.yaml", RULE), ("overlays/o.yaml", {"fields": {".": {}}})]
)
def test_a_misspelt_match_is_refused(project, file, content, match, complaint):
    result = load(project, {f"acme/{file}": content | {"match": match}})
    assert (result.exit_code, complaint in result.stderr) == (2 if complaint else 0, True)


@pytest.mark.parametrize(("keyword", "code"), [("imutable", 2), ("immutable", 0), ("owner", 0)])
def test_a_misspelt_keyword_is_refused(project, keyword, code):
    assert load(project, {"acme/r.yaml": RULE | {"keyword": keyword}}).exit_code == code


def test_an_overlay_is_held_to_a_type_that_no_file_has_yet(project):
    overlay = "match: {type: StatefulSet}\nfields:\n  spec.replicaz: {immutable: true}\n"
    result = load(project, {"acme/overlays/o.yaml": overlay})
    assert (result.exit_code, "o.yaml:3:3: the overlay's path" in result.stderr) == (2, True)


def test_a_negation_that_yaml_takes_for_a_tag_is_named(project):
    rule = "summary: A rule\nseverity: error\nrequire: !has(self.a)\n"
    assert "quote a value that starts with !" in load(project, {"acme/r.yaml": rule}).stderr
