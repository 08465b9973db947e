"""Writes providers and bridges around the few lines that a test is about."""

import re
from textwrap import dedent

import pytest

SDK = "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
FRAMEWORK = "github.com/hashicorp/terraform-plugin-framework"
BRIDGE = "github.com/pulumi/pulumi-terraform-bridge/v3/pkg"
IMPORTS = {
    "schema": SDK,
    **{name: name for name in ("cmp", "fmt", "maps", "os", "slices", "sort", "strings", "sync")},
    **{
        name: f"{FRAMEWORK}/{name}"
        for name in ("attr", "function", "provider", "resource", "types")
    },
    "rs": f"{FRAMEWORK}/resource/schema",
    **{
        name: f"{FRAMEWORK}/resource/schema/{name}"
        for name in ("planmodifier", "stringplanmodifier", "stringdefault", "objectdefault")
    },
    "tfbridge": f"{BRIDGE}/tfbridge",
    "pf": f"{BRIDGE}/pf/tfbridge",
    "shimv2": f"{BRIDGE}/tfshim/sdk-v2",
    "upstream": "example.com/terraform-provider-acme/acme",
    "other": "example.com/other",
}


def go_file(code):
    """The imports that the code uses share line 1, so the code keeps its own line numbers."""
    used = (name for name in IMPORTS if re.search(rf"\b{name}\.", code))
    imports = "".join(f'import {name} "{IMPORTS[name]}"; ' for name in used)
    return f"package acme; {imports}{dedent(code)}"


@pytest.fixture
def go():
    return go_file


@pytest.fixture
def marked():
    """Where `«` stands in each file, as `file:line:column`, and the files without the marks."""

    def split(files):
        places = [
            f"{name}:{number}:{column}"
            for name, text in files.items()
            for number, line in enumerate(text.split("\n"), 1)
            for count, found in enumerate(re.finditer("«", line))
            for column in [found.start() + 1 - count]
        ]
        return places, {name: text.replace("«", "") for name, text in files.items()}

    return split
