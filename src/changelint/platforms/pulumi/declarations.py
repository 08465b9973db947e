"""A resource as a program or a state declares it: inputs and options."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress

from changelint.formats.documents import Document
from changelint.model.findings import Edit
from changelint.model.paths import Path, PathSyntaxError
from changelint.model.resources import Locator, Resource
from changelint.model.text import Span
from changelint.model.values import Json, entries, first_unknown, leaves, value_at
from changelint.platforms.pulumi.paths import parse
from changelint.platforms.pulumi.tokens import NAME, kubernetes_kind, short_token

# Settings of the Kubernetes provider, with their defaults.
SWITCHES = {
    "enableServerSideApply": True,
    "enablePatchForce": False,
    "enableConfigMapMutable": False,
    "enableSecretMutable": False,
}


class Declaration(Locator):
    def __init__(self, document: Document, inputs: Path, options: Path) -> None:
        self.document = document
        self._inputs = inputs
        self._options = options
        self.type = short_token(document.value["type"])

    @property
    def inputs(self) -> Json:
        return value_at(self.document.value, self._inputs)

    def option(self, name: str) -> Json:
        return value_at(self.document.value, self._place_of(name))

    def _place_of(self, option: str) -> Path:
        """Pulumi warns of an option in another case, but reads it."""
        keys = (key for key, _ in entries(value_at(self.document.value, self._options)))
        return *self._options, next((k for k in keys if str(k).lower() == option.lower()), option)

    def listed(self, option: str) -> Iterator[tuple[Path, str]]:
        """The texts of an option that lists property paths, each with its place."""
        for index, text in entries(self.option(option)):
            if type(text) is str:
                yield (*self._place_of(option), index), text

    def patterns(self, option: str) -> Iterator[tuple[Path, Path]]:
        """Those that can be parsed. The engine skips the others."""
        for place, text in self.listed(option):
            with suppress(PathSyntaxError):
                yield place, parse(text)

    def locate(self, path: Path, *, key: bool = False) -> Span:
        return self.document.locate((*self._inputs, *path) if path else (), key=key)

    def replace(self, path: Path, value: Json) -> Sequence[Edit]:
        is_computed = "${" in str(value_at(self.inputs, path))
        return () if is_computed else self.document.replace((*self._inputs, *path), value)

    def remove(self, path: Path) -> Sequence[Edit]:
        return self.document.remove((*self._inputs, *path))

    def whole(self, inputs: Json) -> Json:
        """The inputs with what the provider always adds."""
        found = kubernetes_kind(self.type)
        if found and type(inputs) is dict:
            return {"apiVersion": found[0], "kind": found[1], **inputs}
        return inputs

    def resource(
        self,
        project: str,
        name: str,
        value: Json,
        facts: Mapping[str, Json],
        secrets: Iterable[str],
    ) -> Resource:
        hidden = [secret for secret in secrets if secret]
        options = {
            "ignoreChanges": [text for _, text in self.listed("ignoreChanges")],
            "replaceOnChanges": [text for _, text in self.listed("replaceOnChanges")],
            "protect": self.option("protect") is True,
            "retained": self.option("retainOnDelete") is True or self.type.startswith("pulumi:"),
            "recreated": False,
            "deployed": False,
            "fieldManager": "",
        }
        return Resource(
            platform=NAME,
            type=self.type,
            namespace=project,
            name=name,
            address=name,
            file=self.document.source.path,
            value=value,
            locator=self,
            facts={**SWITCHES, **options, **facts},
            has_unknowns=first_unknown(value) is not None,
            secrets=[
                path
                for path, leaf in (leaves(value) if hidden else ())
                if any(secret in str(leaf) for secret in hidden)
            ],
        )


def declaration_of(resource: Resource) -> Declaration:
    assert isinstance(resource.locator, Declaration)
    return resource.locator


def switches(settings: Json) -> dict[str, Json]:
    """State and stack files spell booleans as strings."""
    given = {name: value_at(settings, (name,)) for name in SWITCHES}
    meanings = {"true": True, "false": False}
    return {
        name: meanings.get(str(value).lower(), first_unknown(value) or SWITCHES[name])
        for name, value in given.items()
    }
