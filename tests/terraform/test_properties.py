"""What holds for any configuration and any expression."""

import random
from contextlib import suppress

import pytest

from changelint.model.values import Unknown
from changelint.platforms.terraform.hcl.syntax import HclSyntaxError
from changelint.platforms.terraform.language.values import EvaluationError, TooLargeError, is_known
from changelint.platforms.terraform.memory import Memory
from tests.terraform.generator import random_expression, random_transition
from tests.terraform.test_expressions import evaluate
from tests.terraform.transitions import check


@pytest.mark.parametrize("seed", range(4))
def test_taking_over_the_old_sides_values_changes_no_report(project, monkeypatch, seed):
    files = random_transition(seed, groups=8).files
    report = check(project, files)
    monkeypatch.setattr(Memory, "recall", lambda self, key, names, compute: compute())
    assert report["findings"]
    assert check(project, files) == report


@pytest.mark.parametrize("seed", range(4))
def test_what_is_known_beside_an_unknown_holds_for_any_value_of_it(seed):
    chance, compared = random.Random(seed), 0
    for _ in range(300):
        text = random_expression(chance)
        with suppress(EvaluationError, TooLargeError):
            known = evaluate(text, u=chance.choice(["a", "b,1", ""]))
            if is_known(predicted := evaluate(text, u=Unknown("u"))):
                compared += 1
                assert predicted == known, text
    assert compared > 30


@pytest.mark.parametrize("seed", range(4))
def test_a_damaged_expression_has_a_value_or_a_clear_error(seed):
    chance, evaluated = random.Random(seed), 0
    for _ in range(300):
        characters = list(random_expression(chance))
        characters[chance.randrange(len(characters))] = chance.choice('"\\$%{}[](),.:?*-~<é\n\0 ')
        with suppress(HclSyntaxError, EvaluationError, TooLargeError):
            evaluate("".join(characters), u=Unknown("u"))
            evaluated += 1
    assert evaluated > 0
