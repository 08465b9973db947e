import codecs
import copy
import io
import json
import os
import random
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from changelint.formats.documents import read_documents
from changelint.formats.patches import patch
from changelint.model.text import Source
from changelint.model.values import entries, value_at
from changelint.sources.writing import edited

BEFORE = "# größe 😀\nname:   a   # kept\nunit: 'GB'  # why\nlist: [ {unit: MB} ,2 ]\n\n"
AFTER = BEFORE.replace("GB", "gb").replace("MB", "mb")


def rule(body):
    return {"policy/rule.yaml": f"summary: A rule\nseverity: error\n{body}"}


LOWER = rule(
    "at: '**.unit'\nrequire: self == self.lowerAscii()\n"
    "fix: {title: Lower it, safe: true, set: self.lowerAscii()}"
)


@pytest.fixture
def fixable(described):
    described.write({"policy/pack.yaml": "{name: team, version: 1}", **LOWER})
    assert described.run("packs", "add", "policy").exit_code == 0
    return described.write({"config.yaml": BEFORE})


@pytest.mark.parametrize(
    "saved",
    [
        str.encode,
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n", 2).encode(),
        lambda text: text.encode("utf-16"),
        lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
        lambda text: text.rstrip().encode(),
    ],
    ids=["plain", "BOM and CRLF", "mixed ends", "UTF-16", "UTF-16 BE", "no last newline"],
)
def test_every_other_byte_stays_and_a_second_run_changes_nothing(fixable, saved):
    path = fixable.write({"config.yaml": saved(BEFORE)}).root / "config.yaml"
    result = fixable.run("check", "--fix")
    assert (result.exit_code, result.stderr) == (0, "Fixed 2 findings in 1 file.\n")
    assert path.read_bytes() == saved(AFTER)
    written = path.stat().st_ino
    assert fixable.run("check", "--fix").stderr == "Fixed 0 findings in 0 files.\n"
    assert path.stat().st_ino == written


def test_a_link_stays_a_link_and_the_mode_stays(fixable):
    real, link = fixable.root / "real.txt", fixable.root / "config.yaml"
    link.rename(real)
    link.symlink_to("real.txt")
    real.chmod(0o640)
    fixable.run("check", "--fix")
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (
        True,
        AFTER,
        0o640,
    )


def test_a_failed_write_leaves_the_file_whole(fixable, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    result = fixable.run("check", "--fix")
    assert (result.exit_code, "No space left" in result.stderr) == (2, True)
    assert (fixable.root / "config.yaml").read_text() == BEFORE
    assert not list(fixable.root.glob(".changelint-*"))


def test_the_diff_is_a_patch_and_nothing_is_written(fixable):
    path = fixable.write({"config.yaml": BEFORE.rstrip()}).root / "config.yaml"
    result = fixable.run("check", "--diff")
    assert (result.exit_code, path.read_text()) == (1, BEFORE.rstrip())
    subprocess.run(["git", "apply"], input=result.stdout_bytes, cwd=fixable.root, check=True)
    assert path.read_text() == AFTER.rstrip()
    assert fixable.run("check", "--diff").exit_code == 0


def test_a_patch_of_any_edits_applies(tmp_path):
    chance = random.Random(1)
    patches, expected = [], {}
    for number in range(60):
        old = [b"%d\n" % chance.randrange(9) for _ in range(chance.choice([1, 9, 400]))]
        new = [*old]
        for _ in range(chance.randint(1, 6)):
            start = chance.randint(0, len(new))
            new[start : start + chance.choice([0, 1, 150])] = [b"x\n"] * chance.choice([0, 1, 150])
        name = f"{number}.txt"
        expected[name] = b"".join(new)[: chance.choice([None, -1])]
        (tmp_path / name).write_bytes(b"".join(old))
        if expected[name] != b"".join(old):
            patches += patch(name.encode(), b"".join(old), expected[name])
    subprocess.run(["git", "apply"], input=b"".join(patches), cwd=tmp_path, check=True)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == expected


def test_the_diff_shows_no_secret(fixable):
    result = fixable.write({"config.yaml": f"password: hunter2\n{BEFORE}"}).run("check", "--diff")
    assert "hunter2" not in result.output
    assert "config.yaml:4:7: Lower it" in result.stdout


def test_no_fix_is_made_from_a_secret(fixable):
    fixable.write(rule("at: '*'\nfix: {title: Raise it, set: self.upperAscii()}"))
    findings = fixable.write({"config.yaml": "name: a\npassword: hunter2\n"}).report()["findings"]
    edits = [edit["text"] for one in findings if "fix" in one for edit in one["fix"]["edits"]]
    assert (len(findings), edits) == (2, ["A"])


def test_an_unsafe_fix_waits_to_be_asked_for(fixable):
    path = fixable.write({"config.yaml": "name: a\nid: 7\n"}).root / "config.yaml"
    assert (fixable.run("check", "--fix").exit_code, path.read_text()) == (1, "name: a\nid: 7\n")
    assert fixable.run("check", "--fix", "--unsafe-fixes").exit_code == 0
    assert path.read_text() == "name: a\n"


@pytest.mark.parametrize(
    ("fix", "complaint"),
    [("set: self + 'x'", "after 10 rounds"), ("append: '{'", "would leave config.yaml unreadable")],
)
def test_a_fix_that_goes_wrong_writes_nothing(fixable, fix, complaint):
    fixable.write(rule(f"at: unit\nfix:\n  title: Mend\n  safe: true\n  {fix}"))
    result = fixable.run("check", "--fix")
    assert (result.exit_code, complaint in result.stderr) == (2, True)
    assert (fixable.root / "config.yaml").read_text() == BEFORE


def test_what_an_anchor_shares_is_left_alone(fixable):
    shared = "name: a\nsize: 1\nfirst: &both {unit: GB}\nsecond: *both\n"
    assert fixable.write({"config.yaml": shared}).run("check", "--fix").exit_code == 1
    assert (fixable.root / "config.yaml").read_text() == shared


WORDS = st.sampled_from(
    ["a", "b", "no", "1", "a: b", "x:1", "it's", "two\nlines\n", "", "é #", "~"]
)
VALUES = st.recursive(
    WORDS | st.integers(0, 9) | st.booleans(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=8,
)


def paths(value, path=()):
    yield path
    for step, child in entries(value):
        yield from paths(child, (*path, step))


def spelt(value, style):
    if style == "json":
        return Source("a.json", json.dumps(value, indent=2).encode())
    writer, text = YAML(typ="safe", pure=True), io.StringIO()
    writer.default_flow_style = {"flow": True, "mixed": None}.get(style, False)
    writer.default_style = "|" if style == "literal" else None
    writer.dump(value, text)
    return Source("a.yaml", text.getvalue().encode())


@settings(max_examples=250, derandomize=True, deadline=None)
@given(VALUES, VALUES, st.sampled_from(["json", "block", "flow", "mixed", "literal"]), st.data())
def test_an_edit_changes_the_one_value(inner, given_value, style, data):
    source = spelt({"first": inner, "last": copy.deepcopy(inner)}, style)
    (document,) = read_documents(source)
    expected = json.loads(json.dumps(document.value))
    path = data.draw(st.sampled_from(list(paths(expected))[1:]))
    holder, target = value_at(expected, path[:-1]), value_at(expected, path)
    action = data.draw(st.sampled_from(["remove", "replace", "add"]))
    if action == "remove":
        edits = document.remove(path)
        del holder[path[-1]]
    elif action == "add" and type(target) is list:
        edits = document.replace((*path, len(target)), given_value)
        target.append(given_value)
    elif action == "add" and type(target) is dict:
        edits = document.replace((*path, "new", "deeper"), given_value)
        target["new"] = {"deeper": given_value}
    else:
        edits = document.replace(path, given_value)
        holder[path[-1]] = given_value
    if edits:
        assert read_documents(Source(source.path, edited(source.data, edits)))[0].value == expected
    else:
        assert style != "json"


@pytest.mark.parametrize("name", ["a\nb", "\x1b[2J", 'a"b\\c', "-é *"])
def test_the_diff_of_an_oddly_named_file_applies(fixable, name):
    files = {"config.yaml": "name: a\n", f"{name}.config.yaml": BEFORE}
    diff = fixable.write(files).run("check", "--diff").stdout_bytes
    subprocess.run(["git", "apply"], input=diff, cwd=fixable.root, check=True)
    assert ((fixable.root / f"{name}.config.yaml").read_text(), b"\x1b" in diff) == (AFTER, False)


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
def test_the_owner_stays(fixable):
    os.chown(path := fixable.root / "config.yaml", 1234, 1234)
    fixable.run("check", "--fix")
    assert (path.read_text(), path.stat().st_uid) == (AFTER, 1234)
