"""What must hold for any input, tried on seeded random ones."""

import contextlib
import io
import json
import random

import pytest
from ruamel.yaml import YAML

from benchmarks.manifests import manifests
from changelint.expressions.inputs import Scope
from changelint.expressions.language import Language
from changelint.expressions.runtime import EvaluationError, Runtime
from changelint.formats.dialects import GO_YAML
from changelint.formats.documents import read_documents
from changelint.model.paths import PathSyntaxError, format_path, parse_pattern
from changelint.model.problems import ReadError
from changelint.model.text import Source
from changelint.model.values import Unknown, leaves, same, value_at

SEEDS = range(3)
SCALARS = ["x", "a b", "é😀", "1", "no", "a: b", "#", "", 7, -1.5, True, "two\nlines"]


def value_of(text, name="a.yaml"):
    return read_documents(Source(name, text.encode()), GO_YAML)[0].value


def mutated(value, chance):
    """A copy with a few leaves outside its identity replaced or dropped."""
    value = json.loads(json.dumps(value))
    for _ in range(2):
        paths = [p for p, _ in leaves(value) if p[0] not in ("apiVersion", "kind", "metadata")]
        *parent, last = chance.choice(paths or [("data",)])
        holder = value_at(value, tuple(parent))
        if chance.random() < 0.2 and len(holder) > 1 and paths:
            del holder[last]
        else:
            holder[last] = chance.choice(SCALARS)
    return value


def shuffled(value, chance):
    if isinstance(value, dict):
        return {key: shuffled(value[key], chance) for key in chance.sample(list(value), len(value))}
    return [shuffled(item, chance) for item in value] if isinstance(value, list) else value


def respelt(value, chance):
    """A suffix and a text that hold the same value."""
    value = shuffled(value, chance)
    if chance.random() < 0.25:
        indent = chance.choice([None, 2, "\t"])
        return ".json", json.dumps(value, indent=indent, ensure_ascii=chance.random() < 0.5)
    writer, stream = YAML(typ="safe", pure=True), io.StringIO()
    writer.version = (1, 1)
    writer.representer.sort_base_mapping_type_on_output = False
    writer.default_flow_style = chance.choice([True, False, False])
    writer.dump(value, stream)
    text = "# a comment\n" * chance.randrange(3) + stream.getvalue().partition("\n")[2]
    return ".yaml", chance.choice(["", "\ufeff"]) + text.replace(
        "\n", chance.choice(["\n", "\r\n"])
    )


def write_side(project, side, values, chance):
    for name, value in values.items():
        suffix, text = respelt(value, chance)
        project.write({f"{side}/{name.removesuffix('.yaml')}{suffix}": text.encode()})


def corpus(count, seed):
    return {name: value_of(text) for name, text in manifests(count, seed).items()}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_resource_compared_with_itself_has_no_finding_about_a_change(project, seed):
    chance = random.Random(seed)
    values = {name: mutated(value, chance) for name, value in corpus(40, seed).items()}
    for side in ("old", "new"):
        write_side(project, side, values, chance)
    report = project.report("new", "--old=old")
    assert report["summary"]["compared"] == 40
    # A fault that the server tolerates in an existing object is a warning there.
    compared, alone = (
        [(one["rule"], one["file"], one["path"]) for one in findings]
        for findings in (report["findings"], project.report("new", "--no-base")["findings"])
    )
    assert compared == alone


@pytest.mark.parametrize("seed", SEEDS)
def test_respelling_changes_only_positions(project, seed):
    chance = random.Random(seed)
    old = corpus(40, seed)
    new = {name: mutated(value, chance) for name, value in old.items()}
    said = []
    for attempt in "ab":
        write_side(project, f"{attempt}/old", old, chance)
        write_side(project, f"{attempt}/new", new, chance)
        findings = project.report(f"{attempt}/new", f"--old={attempt}/old")["findings"]
        # Of several changes inside one immutable value, the first written is named.
        said.append(sorted((f["resource"], f["rule"], f["path"][:2]) for f in findings))
    assert said[0] == said[1] != []


@pytest.mark.parametrize("seed", SEEDS)
def test_every_position_lies_on_the_value_that_it_names(seed):
    chance = random.Random(seed)
    for value in corpus(30, seed).values():
        suffix, text = respelt(mutated(value, chance), chance)
        source = Source(f"a{suffix}", text.encode())
        (document,) = read_documents(source, GO_YAML)
        for path, leaf in leaves(document.value):
            _, line, column, end_line, end_column = document.locate(path)
            written = source.text[source.offset(line, column) : source.offset(end_line, end_column)]
            assert same(value_of(f"[{written}]", source.path), [leaf]), path


def test_one_job_and_many_give_the_same_report(project):
    chance = random.Random(0)
    old = corpus(400, 0)
    project.commit({name: json.dumps(value) for name, value in old.items()})
    for name in chance.sample(list(old), 60):
        moved = name.replace(".yaml", chance.choice([".yaml", "-moved.yaml"]))
        project.write({name: None}).write({moved: json.dumps(mutated(old[name], chance))})
    report = project.report("--jobs=1")
    assert report["findings"]
    assert report == project.report("--jobs=3")


@pytest.mark.parametrize("suffix", [".yaml", ".json"])
def test_a_damaged_file_is_read_or_refused_at_a_place_in_it(suffix):
    chance, refused = random.Random(0), 0
    texts = [t if suffix == ".yaml" else json.dumps(value_of(t)) for t in manifests(10).values()]
    for _ in range(1500):
        data = bytearray(chance.choice(texts).encode())
        for _ in range(chance.randint(1, 3)):
            place = chance.randrange(len(data))
            data[place : place + chance.randrange(3)] = [
                chance.choice(b"\0\t\n\r \"'&*!:-[]{}|%\xff")
            ]
        source = Source(f"a{suffix}", bytes(data))
        try:
            for document in read_documents(source, GO_YAML):
                document.locate(("spec", "selector"))
        except ReadError as error:
            refused += 1
            assert 1 <= error.span.line <= len(source.line_starts)
    assert 0 < refused < 1500


def test_a_path_survives_being_written_and_read():
    chance = random.Random(0)
    for _ in range(2000):
        text = "".join(chance.choices('ab.*[]"\\0 é', k=chance.randrange(8)))
        path = (text, chance.randrange(9), text[::-1])
        assert parse_pattern(format_path(path)) == path
        with contextlib.suppress(PathSyntaxError):
            pattern = parse_pattern(text)
            assert parse_pattern(format_path(pattern)) == pattern


def expression(chance, depth=3):
    if depth == 0:
        number = chance.choice(["self.a", "self.m.b", "self['a']", "size(self.l)", "1", "key"])
        return chance.choice(
            [
                f"{number} > {chance.choice(['0', 'self.m.b'])}",
                f"self.l.exists({chance.choice(['x', 'key'])}, key == {number})",
                "has(self.m.b)",
                "self.?m.?c.orValue(0) == 0",
                "'self.a' == \"self.a\"",
            ]
        )
    left, right = (expression(chance, chance.randrange(depth)) for _ in "lr")
    return chance.choice([f"({left} && {right})", f"({left} || {right})", f"!({left})"])


def test_rewriting_an_expression_keeps_its_value_and_unknowns_hide_no_other():
    chance = random.Random(0)
    language, plain = Language(["self", "key"], tuple), Runtime(["self", "key"], tuple)
    settled = 0
    for _ in range(300):
        text = expression(chance)
        program, ours = plain.compile(text), language.expression(text)
        rest = {"m": {"b": chance.randrange(2)}, "l": [0, 2][: chance.randrange(3)]}
        worlds = [{"self": {"a": a, **rest}, "key": 2} for a in range(3)]
        truths = [program.run(world) for world in worlds]
        assert [ours.evaluate(Scope(world)) for world in worlds] == truths, text
        with contextlib.suppress(EvaluationError):
            guess = ours.evaluate(Scope(self={"a": Unknown("a"), **rest}, key=2))
            settled += isinstance(guess, bool)
            assert isinstance(guess, Unknown) or set(truths) == {guess}, text
    assert 0 < settled < 300
