"""A run trusts the built-in packs and overlays, so they are held to everything here."""

import pytest

import changelint
from changelint import Options, bundled
from changelint.engine.setup import prepare
from changelint.examples import examples_of
from changelint.formats.documents import read_documents
from changelint.formats.yaml_quick import load_bundled
from changelint.model.resources import as_tuple
from changelint.model.text import Source
from changelint.model.values import same
from changelint.rules.packs import installed_pack

PACKS = [installed_pack(path.parent) for path in sorted(bundled.RULES.glob("*/pack.yaml"))]
OVERLAYS = sorted(bundled.SCHEMAS.glob("*/overlays/*.yaml"))


@pytest.mark.parametrize(
    "example",
    [example for pack in PACKS for example in examples_of(pack)],
    ids=lambda example: f"{example.rule.id}-{example.number}",
)
def test_example(example):
    assert example.fault() == ""


@pytest.mark.parametrize("pack", PACKS, ids=lambda pack: pack.name)
def test_pack_loads_as_a_users_pack_would(pack, project):
    copy = {f"copy/{p.name}": p.read_bytes() for p in (bundled.RULES / pack.name).glob("*.yaml")}
    project.write(copy | {"copy/pack.yaml": "{name: copy, version: 1}"})
    _, book = prepare(Options(packs=["copy"], cwd=project.root))
    assert len(book.find("copy")) == len(pack.rules)
    for rule in pack.rules:
        assert {bool(e["lines"]) for e in rule.content["examples"]} == {True, False}, rule.id


@pytest.mark.parametrize("path", OVERLAYS, ids=lambda path: f"{path.parts[-3]}/{path.name}")
def test_overlay_loads_as_a_users_overlay_would(path, project):
    project.write(
        {"overlay.yaml": path.read_bytes(), "changelint.yaml": "overlays: [overlay.yaml]"}
    )
    assert project.run("check").stderr == ""


def test_both_loaders_read_every_bundled_file_alike():
    for path in [*bundled.RULES.glob("*/*.yaml"), *bundled.SCHEMAS.rglob("*.yaml")]:
        data = path.read_bytes()
        reference = [document.value for document in read_documents(Source(path.name, data))]
        assert same([one for one in as_tuple(load_bundled(data)) if one], reference), path


def test_every_public_name_can_be_imported():
    assert all(callable(getattr(changelint, name)) for name in changelint.__all__)
    assert not hasattr(changelint, "Checker")
