"""changelint predicts the plans that were recorded from OpenTofu."""

import pytest

from tests.terraform.transitions import prediction, recorded_transitions


@pytest.mark.parametrize("transition", recorded_transitions(), ids=lambda each: each.name)
def test_the_plan_is_predicted(project, transition):
    assert prediction(project, transition) == transition.plan
