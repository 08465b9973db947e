"""Expressions have the values that OpenTofu gives them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from changelint.model.values import Unknown, same
from changelint.platforms.terraform.hcl.native import parse_expression
from changelint.platforms.terraform.language.evaluator import Evaluator
from changelint.platforms.terraform.language.functions.registry import Workspace
from changelint.platforms.terraform.language.trace import Trace
from changelint.platforms.terraform.language.unknowns import concatenate, surely_differ
from changelint.platforms.terraform.language.values import plain
from changelint.sources.tree import MemoryTree
from tests.terraform.transitions import recorded_expressions

QUICK = settings(max_examples=150, derandomize=True, deadline=None, database=None)
TEXT = st.text('ab \n"\\$%{}#:-é', max_size=8)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-9, 9) | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=8,
)


def evaluate(text, **names):
    evaluator = Evaluator(Workspace(MemoryTree({}), ""), Trace())
    return plain(evaluator.evaluate(parse_expression(text), names))


@pytest.mark.parametrize(("text", "value"), recorded_expressions().items())
def test_an_expression_has_its_recorded_value(text, value):
    assert same(evaluate(text), value)


@QUICK
@given(VALUES)
@pytest.mark.parametrize("language", ["json", "yaml"])
def test_decoding_undoes_encoding(language, value):
    assert same(evaluate(f"{language}decode({language}encode([v]))", v=value), [value])


@QUICK
@given(TEXT)
def test_a_quoted_string_is_read_as_it_was_escaped(text):
    escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    escaped = escaped.replace("$", "\\u0024").replace("%", "\\u0025")
    assert evaluate(f'"{escaped}"') == text
    assert evaluate(f'"{escaped}${{1}}{escaped}"') == (f"{text}1{text}" if text else 1)


@QUICK
@given(
    *[st.lists(st.sampled_from(["a", "b", "ab", Unknown("x")]), max_size=3)] * 2,
    st.text("ab", max_size=2),
)
def test_templates_that_surely_differ_do_so_for_any_value(left, right, value):
    def filled(parts):
        return "".join(value if type(part) is Unknown else part for part in parts)

    assert not (
        surely_differ(concatenate(left), concatenate(right)) and filled(left) == filled(right)
    )
