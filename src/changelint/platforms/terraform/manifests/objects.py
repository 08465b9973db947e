"""The manifest of a `kubernetes_manifest`, as a Kubernetes resource like any other."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from changelint.formats.documents import read_documents
from changelint.model.findings import Edit
from changelint.model.paths import Path
from changelint.model.problems import ReadError
from changelint.model.resources import Locator, Resource
from changelint.model.text import Span
from changelint.model.values import Json, Unknown, first_unknown, value_at
from changelint.pairs.neighbours import Neighbours
from changelint.pairs.pair import Pair
from changelint.platforms.kubernetes.manifests import to_resource
from changelint.platforms.terraform.hcl.syntax import Call
from changelint.platforms.terraform.instances import Instance
from changelint.platforms.terraform.language.functions.encodings import YAML_DIALECT
from changelint.platforms.terraform.language.values import (
    REST,
    EvaluationError,
    boolean,
    number,
    string,
)
from changelint.platforms.terraform.locator import InstanceLocator, find_written
from changelint.plugins.run import Run
from changelint.schemas.shapes import Shape

ARGUMENT = "manifest"


class ManifestLocator(Locator):
    """Places are in the file that `yamldecode` reads, or else in the configuration."""

    def __init__(self, instance: Instance) -> None:
        self._instance = instance
        self._block = InstanceLocator(instance)

    def locate(self, path: Path, *, key: bool = False) -> Span:
        if document := self._decoded_file():
            return document.locate(path, key=key)
        return self._block.locate((ARGUMENT, *path), key=key)

    def causes(self, path: Path, old: Locator | None, old_path: Path) -> Iterable[tuple[Span, str]]:
        if self._decoded_file():
            return ()
        earlier = old._block if isinstance(old, ManifestLocator) else None
        return self._block.causes((ARGUMENT, *path), earlier, (ARGUMENT, *old_path))

    def replace(self, path: Path, value: Json) -> Sequence[Edit]:
        if document := self._decoded_file():
            return document.replace(path, value)
        return self._block.replace((ARGUMENT, *path), value)

    def remove(self, path: Path) -> Sequence[Edit]:
        document = self._decoded_file()
        return document.remove(path) if document else ()

    def origin(self, path: Path) -> Span | None:
        """Where the value is written, if that is outside the block: in a file or a local."""
        if document := self._decoded_file():
            return document.locate(path)
        if not find_written(self._instance, (ARGUMENT, *path)).rest:
            return None
        return next((span for span, _ in self.causes(path, None, path)), None)

    def _decoded_file(self) -> Locator | None:
        """The document, where the manifest is `yamldecode(file(...))`."""
        written, scope = find_written(self._instance, (ARGUMENT,)), self._instance.scope
        match written.expression:
            case Call(name="yamldecode", arguments=[Call(name="file", arguments=[argument])]):
                with suppress(EvaluationError, ReadError):
                    name = string(scope.evaluate(argument, written.names))
                    source = scope.workspace.source(name)
                    documents = read_documents(source, YAML_DIALECT) if source else []
                    return next(iter(documents), None)
        return None


def objects_of(instances: Sequence[Instance], run: Run, scope: str) -> list[Resource]:
    """Pairs follow Terraform's addresses, as updates do."""
    found = {}
    for instance in instances:
        if resource := _unconverted(instance):
            resource.scope = scope
            if (prior := _updated(instance)) and (before := _unconverted(prior)):
                before.scope = scope
                resource.previously = before.identity
            found[instance] = resource
    # A definition in the same module describes its custom resources.
    neighbours = Neighbours(list(found.values()))
    return [_converted(resource, run, neighbours) for resource in found.values()]


def pair_of(block: Pair) -> Pair | None:
    """The Kubernetes pair inside a `kubernetes_manifest`. It has an old side only in an update."""
    assert isinstance(block.resource.locator, InstanceLocator)
    instance, run, neighbours = block.resource.locator.instance, block.run, block.neighbours
    new, old = (_unconverted(side) if side else None for side in (instance, _updated(instance)))
    for resource in filter(None, (new, old)):
        resource.scope = block.resource.scope
        _converted(resource, run, neighbours)
    return Pair(run, new, old, neighbours) if new else None


def _updated(instance: Instance) -> Instance | None:
    return None if instance.is_renewed else instance.prior


def _unconverted(instance: Instance) -> Resource | None:
    manifest = _sealed(instance.value.get(ARGUMENT))
    resource = to_resource(manifest, ManifestLocator(instance), instance.block.header.file.path)
    if resource is None:
        return None
    if first_unknown([value_at(manifest, ("metadata", part)) for part in ("name", "namespace")]):
        resource.name, resource.namespace = instance.label, resource.namespace and "?"
    resource.address = instance.label
    # Removal and replacement are Terraform's doing, and are reported for its resource.
    resource.facts = {"retained": True, "recreated": instance.is_renewed}
    resource.doubt = instance.doubt
    resource.has_unknowns = first_unknown(manifest) is not None
    resource.secrets = [()] if (ARGUMENT,) in instance.secrets else []
    return resource


def _sealed(value: Json) -> Json:
    """An object with keys that cannot be seen is unknown as a whole."""
    if type(value) is dict:
        return value.get(REST) or {key: _sealed(child) for key, child in value.items()}
    return list(map(_sealed, value)) if type(value) is list else value


def _converted(resource: Resource, run: Run, neighbours: Neighbours) -> Resource:
    resource.value = _typed(resource.value, Pair(run, resource, None, neighbours).schema.root)
    return resource


def _typed(value: Json, shape: Shape) -> Json:
    """The provider converts scalars to the types of the cluster's schema."""
    if type(value) is dict:
        return {key: _typed(child, shape.child(key)) for key, child in value.items()}
    if type(value) is list:
        return [_typed(item, shape.child(index)) for index, item in enumerate(value)]
    if value is None or type(value) is Unknown:
        return value
    types = shape.keywords.get("type", ())
    with suppress(EvaluationError):
        if "boolean" in types:
            return boolean(value)
        if "integer" in types or ("number" in types and "string" not in types):
            return number(value)
        if "string" in types:
            return string(value)
    return value
