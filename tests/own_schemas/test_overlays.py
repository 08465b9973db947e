"""A run passes over a built-in overlay's path that matches nothing, so they are held to it here."""

import pytest

from changelint.schemas.catalog import bundled_exports, bundled_overlays
from changelint.schemas.overlays import lay_over


def schemas_of(platform):
    if platform != "pulumi":
        return bundled_exports(platform)[0].types
    kinds = bundled_exports("kubernetes")[-1].types
    return {token(*key.rsplit("/", 1)): schema for key, schema in kinds.items()}


def token(api_version, kind):
    return f"kubernetes:{api_version if '/' in api_version else 'core/v1'}:{kind}"


@pytest.mark.parametrize("platform", ["cloudformation", "nebari", "pulumi"])
def test_every_path_matches(platform):
    schemas, laid = schemas_of(platform), 0
    for overlay in bundled_overlays(platform):
        for name in (name for name in schemas if overlay.match.covers(platform, "", name)):
            assert [path for _, path in lay_over(schemas[name], [overlay]).misses] == [], name
            laid += 1
    assert laid >= len(bundled_overlays(platform))


def test_every_named_cloudformation_type_exists():
    named = {name for one in bundled_overlays("cloudformation") for name in one.match.types}
    missing = named - schemas_of("cloudformation").keys()
    assert all(name.startswith(("*", "Custom::", "AWS::Serverless::")) for name in missing), missing
