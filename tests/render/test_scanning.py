"""Seeded properties of the template scanner and of the marks that it places."""

import random
import re
import subprocess

import pytest

from changelint.model.text import Source
from changelint.platforms.helm import volatility
from changelint.platforms.helm.output import sections
from changelint.platforms.helm.source_map import SourceMap
from changelint.platforms.helm.templates import pieces
from tests.render.charts import CHART

MARK = r'\{\{-? "Zq7\d+7qZ" \}\}|Zq7\d+7qZ'
TEXTS = ["a: 1", "- b:", " ", "  ", "\n", "\n\n", "\t", "}}", "}", "'", '"', "`", "# c", "é", "-"]
WRITERS = ['"}}"', "`{{\n`", "'}'", '"\\"}}"', "-1", '"end"', 'print "now"\n 2', "$.Release.Name"]
SILENT = ["/* }} {{ */", "/* ' \n */", "$a := 1", '$b:="{{"', "$ := $"]
BLOCKS = ["if true", "if(false)", "with $", "range until 2", "range $i, $j := until 1"]


def action(chance, body):
    if body.startswith("/*"):
        return "{{" + chance.choice(["", "- "]) + body + chance.choice(["", " -"]) + "}}"
    opening = chance.choice(["", " ", "- ", "-\n", "\n"])
    return "{{" + opening + body + chance.choice(["", " ", " -", "\t-"]) + "}}"


def template(chance, depth=0):
    parts = []
    for _ in range(chance.randrange(8)):
        kind = chance.randrange(5 if depth < 2 else 4)
        if kind < 2:
            parts.append(chance.choice(TEXTS))
        elif kind < 4:
            parts.append(action(chance, chance.choice(WRITERS if kind == 2 else SILENT)))
        else:
            words = [chance.choice(BLOCKS), *["else"] * chance.randrange(2)]
            parts += [action(chance, word) + template(chance, depth + 1) for word in words]
            parts.append(action(chance, "end"))
    return "".join(parts)


def rendered(project, templates):
    project.write({"Chart.yaml": CHART, "templates/0.yaml": "["} | templates)
    command = ["helm", "template", "--debug", "."]
    done = subprocess.run(command, cwd=project.root, capture_output=True, check=False)
    assert b"YAML parse error" in done.stderr, done.stderr
    return {name: text.rstrip("\n") for name, text in sections(done.stdout)}


@pytest.mark.usefixtures("helm")
def test_marks_leave_what_helm_renders_as_it_was(project):
    chance, templates = random.Random(8), {}
    for index in range(400):
        helper = action(chance, f'define "h{index}"') + template(chance) + action(chance, "end")
        call = action(chance, chance.choice(["include", "template"]) + f' "h{index}" $')
        text = f"<{template(chance)}{call}{template(chance)}{helper}>"
        templates[f"templates/t{index}.yaml"] = Source("", text.encode())
    plain = rendered(project, {name: source.data for name, source in templates.items()})
    marked = rendered(project, SourceMap(templates, in_helpers=True).marked)
    assert len(plain) > len(templates)
    assert {name: re.sub(MARK, "", text) for name, text in marked.items()} == plain


def test_any_text_is_cut_into_pieces_and_loses_nothing_to_marks():
    chance = random.Random(8)
    tokens = [*TEXTS, *BLOCKS, "{{", "{{- ", " -}}", "/*", "*/", "\\", "end", 'define "a"', "now"]
    for _ in range(2000):
        text = "".join(chance.choices(tokens, k=chance.randrange(16)))
        assert "".join(text[piece.start : piece.end] for piece in pieces(text)) == text
        files = {"a": Source("a", text.encode())}
        assert re.sub(MARK, "", SourceMap(files, in_helpers=True).marked["a"].decode()) == text
        for refusing in volatility.refusing(volatility.volatile(files)).values():
            assert refusing.decode().replace("fail", "now") == text
