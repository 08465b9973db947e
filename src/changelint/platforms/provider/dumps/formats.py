"""Tells the kinds of dump apart by their content."""

from changelint.formats import json_text
from changelint.formats.dialects import YAML_1_2
from changelint.formats.documents import Document
from changelint.model.text import Source
from changelint.model.values import Json, value_at
from changelint.platforms.provider.dumps import bridge_info, pulumi, release, terraform
from changelint.platforms.provider.dumps.reading import Part
from changelint.platforms.provider.model import Provider


def root_of(source: Source) -> Part:
    """Read as JSON, whatever the file is called: a dump is often a redirected output."""
    value = json_text.load(source)
    document = Document(source, value, YAML_1_2, (0, len(source.text)))
    return Part(document, (), value if type(value) is dict else {})


def _has_object(root: Part, *path: str) -> bool:
    return type(value_at(root.value, path)) is dict


def is_bridge_info(root: Part) -> bool:
    return any(_has_object(root, "provider", key) for key in ("resources", "dataSources"))


def is_bridge_metadata(root: Part) -> bool:
    return _has_object(root, "auto-aliasing")


def is_pulumi_package(root: Part) -> bool:
    sections: list[Json] = [root.value.get(key) for key in ("resources", "functions")]
    tokens = [token for section in sections if type(section) is dict for token in section]
    is_named = type(root.value.get("name")) is str
    return is_named and bool(tokens) and all(token.count(":") == 2 for token in tokens)


def terraform_providers(root: Part) -> dict[str, Provider]:
    """By name; none if this is no dump of Terraform schemas. Overrides are left out."""
    if _has_object(root, "provider_schemas"):
        return terraform.read_providers(root)
    if _has_object(root, "provider_schema") or _has_object(root, "providerSchema"):
        return {"": release.read_provider(root)}
    return {"": bridge_info.read_schema(root)} if is_bridge_info(root) else {}


def providers(root: Part) -> dict[str, Provider]:
    if is_bridge_info(root):
        return {"": bridge_info.read_bridge(root)}
    if is_pulumi_package(root):
        return {"": pulumi.read_package(root)}
    return terraform_providers(root)
