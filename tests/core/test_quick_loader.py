"""The native loader may answer only where it agrees with the reference reader, in every dialect."""

import os
import random

import pytest

from changelint.formats.dialects import GO_YAML, YAML_1_1, YAML_1_2
from changelint.formats.yaml_events import parse
from changelint.formats.yaml_quick import load_mapping
from changelint.model.problems import ReadError
from changelint.model.text import Source

CASES = int(os.environ.get("FUZZ_CASES", "6000"))
ORDINARY = ["a", "b", "name", "x y", "80", "true", "500m", "1.4.0", '"q"', "'s'", "null", "a/b.c"]
ODD_WORDS = """
    0640 08 0x1F 0o7 0b1 1_000 1e3 1E+3 1.10 1. .5 -0 +1 -1 1:30 .inf -.INF .nan .NaN inf nan
    Infinity 2024-03-01 12e4567 99999999999999999999 y N yes No ON off True FALSE Null NULL ~ tRue
    *a &a !t !!str << ? - : a:b a#b #c %x @x `x é 😀 "\\n" "\\/" "\\x41" "\\ud83d"
    '''' "" | > |- >+ |2
    [] {} [a] {a} [a:b] {a:b} {"a":1} [a,] [,] a? ?a -a --- ... = _1 1_ 0.0 00 0X1 -0x1 +.5 1.e1
    1..2 01.2.3 -0.5 1.2.3-a 0.0.0.0 1-2 1.5e3 1234567890123456 0.12345678901234567890 $x ^x (x
    3b1e 1e 1f 1d 0e0 1e_3 1_e3 1.e 0b2 1e+ -_1 1.5_ _ __a _.5 _-1 .spec[? _0x1
"""
ODD = [*ODD_WORDS.split(), "\xa0", "1\xa0", "\xa0true", "\u3000a", '"\\u2019"', '"\\u00"']
LAYOUTS = [
    *["{i}{k}: {v}\n"] * 8,
    *["{i}{k}:\n{i}  {k}: {v}\n", "{i}{k}:\n{i}- {v}\n{i}- {k}: {v}\n"] * 2,
    "{i}{k}: [{v}, {v}]\n",
    "{i}{k}: [{v},\n{i} {v}]\n",
    "{i}{k}: {{{k}: {v}, {k}: {v}}}\n",
    "{i}{k}: {{{v}}}\n",
    "{i}{k}: {v} # {v}\n",
    "{i}{k}: {v} {v}\n",
    "{i}{k}: {v}\n{i}  {v}\n",
    "{i}{k}:\n{i}  {v}\n",
    "{i}{k} : {v}\n",
    "{i}{k}: |\n{i}  {v}\n\n{i}   {v}\n",
    "{i}{k}: >\n{i}  {v}\n{i}  {v}\n  \n",
    "{i}{k}: |+\n\n",
    '{i}{k}: "{v}\n{i}  {v}"\n',
    "{i}description: |-\n{i}  {v} {v}\n\n{i}  {v}\n",
    "{i}{k}:\n{i}- rule: x y {v}\n{i}    {v}\n{i}  message: '{v}\n{i}    {v}'\n",
    "{i}pattern: ^{v}\n{i} {v}\n",
    "{i}{k}:\n{i}- |\n{i}  {v}\n{i}  {k}: {v}\n{i}- {v}\n",
    "{i}{k}: |\n{i}  #{v}\n{i}  {v}\n{i}# {v}\n",
    '{i}{k}: "{v}, {v}"\n',
    "{i}{k}: /{v} {v}\n",
    "{i}# {k}: {v}\n",
    "{i}{k}: [{v}]  \n",
    "{i}{k}:\n{i}- '{v}\n{i}  {v}'\n{i}- \"{v}: {v}\"\n",
    '{i}{k}: "{v} \\\n{i}  \\ {v}\n\n{i}  {v}"\n',
    "\n",
    "---\n",
]


def generated(chance):
    class Fields(dict):
        def __missing__(self, name):
            word = chance.choice(ODD if chance.random() < 0.15 else ORDINARY)
            return f"k{chance.randrange(99)}" if name == "k" and chance.random() < 0.9 else word

    text = "".join(
        chance.choice(LAYOUTS).format_map(Fields(i=" " * chance.choice([0] * 30 + [1, 2])))
        for _ in range(chance.randint(1, 3))
    )
    while chance.random() < 0.3:
        place = chance.randrange(len(text) + 1)
        text = (
            text[:place]
            + chance.choice(["", *" \n:-,[]{}#'\"|>"])
            + text[place + chance.randrange(2) :]
        )
    return text


def reference(text, dialect):
    try:
        nodes = parse(Source("a.yaml", text.encode()), 0, len(text), dialect)
    except ReadError as error:
        return error.message
    return [node.value for node in nodes if node.value is not None]


@pytest.mark.parametrize("seed", range(2))
def test_the_loaders_agree(seed):
    chance = random.Random(seed)
    answered, differing = 0, []
    for text in (generated(chance) for _ in range(CASES)):
        if (value := load_mapping(text)) is not None:
            answered += 1
            dialects = (YAML_1_2, YAML_1_1, GO_YAML)
            if any(repr([value]) != repr(reference(text, dialect)) for dialect in dialects):
                differing.append(text)
    assert sorted(differing, key=len)[:40] == []
    assert answered > CASES / 4


@pytest.mark.parametrize(
    ("scalar", "plain", "kubernetes"),
    [
        ("0640", 640, 416),
        ("NO", "NO", False),
        ("y", "y", True),
        ("1_000", "1_000", 1000),
        ("08", 8, 8.0),
        ("1e3", 1000.0, 1000.0),
        ("2024-03-01", "2024-03-01", "2024-03-01"),
        ("1:30", "1:30", "1:30"),
    ],
)
def test_scalars_resolve_as_their_consumer_resolves_them(scalar, plain, kubernetes):
    assert repr(reference(f"a: {scalar}", YAML_1_2)) == repr([{"a": plain}])
    assert repr(reference(f"a: {scalar}", GO_YAML)) == repr([{"a": kubernetes}])
