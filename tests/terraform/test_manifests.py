"""`kubernetes_manifest`, against outcomes that were recorded from the real provider."""

import pytest

from tests.terraform.manifests import prediction, recorded_manifests


@pytest.mark.parametrize("transition", recorded_manifests(), ids=lambda each: each.name)
def test_the_apply_is_predicted(project, transition):
    assert prediction(project, transition) == transition.plan
