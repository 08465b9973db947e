import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from changelint.platforms.kubernetes.quantities import parse_quantity

QUANTITIES = st.from_regex(r"[0-9]{1,9}(\.[0-9]{1,4})?([KMG]i|[numkMG]|e-?[0-9])?", fullmatch=True)


# As kube-apiserver 1.34.3 gave them back in a container's resources.
@pytest.mark.parametrize(
    ("written", "stored"),
    [
        (0.5, "500m"),
        (1073741824, "1073741824"),
        ("1000m", "1"),
        ("0.0001", "1m"),
        ("+2", "+2"),
        ("1024Mi", "1Gi"),
        ("1.5Gi", "1536Mi"),
        ("1.2Gi", "1288490188800m"),
        ("1.5G", "1500M"),
        ("1000000", "1M"),
        ("1E3", "1E3"),
        ("0Gi", "0"),
    ],
)
def test_stored_form(written, stored):
    assert parse_quantity(written).rounded(3).stored() == stored


@pytest.mark.parametrize("written", ["", "1GB", "1 Gi", "1e", True, None, float("inf"), "9" * 500])
def test_what_is_no_quantity(written):
    assert parse_quantity(written) is None


@settings(derandomize=True, max_examples=200, deadline=None)
@given(QUANTITIES)
def test_every_spelling_keeps_the_value_and_has_one_canonical_form(written):
    quantity = parse_quantity(written)
    for spelling in (quantity.stored(), quantity.canonical()):
        assert parse_quantity(spelling).nanos == quantity.nanos
        assert parse_quantity(spelling).canonical() == quantity.canonical()
