"""Reads YAML and JSON files of manifests, and leaves out what is not yet one."""

import re
from collections.abc import Iterable, Iterator, Sequence

from changelint.formats.dialects import GO_YAML
from changelint.formats.documents import Document, read_documents
from changelint.model.findings import Unchecked
from changelint.model.problems import ReadError
from changelint.model.resources import Resource
from changelint.model.text import Source
from changelint.model.values import Unknown, value_at
from changelint.platforms.kubernetes.manifests import to_resource
from changelint.plugins.readers import FileReader, Item, Side
from changelint.plugins.run import Run

_TOP_LEVEL = r"""(?m)^\s*\{|^["']?apiVersion["']? *:"""
# Go templates and Jinja, ERB, ytt, and a shell variable in the place of whole lines.
_TEMPLATE = r"(?m)\{\{|\{%|<%|^ *#@|^ *\$[{\w]"


class ManifestReader(FileReader):
    def recognises(self, source: Source, run: Run) -> bool:
        text = source.text
        return "apiVersion" in text and "kind" in text

    def read(self, source: Source, side: Side) -> Iterable[Item] | None:
        text = source.text
        try:
            documents = read_documents(source, GO_YAML)
        except ReadError:
            if not re.search(_TOP_LEVEL, text):
                return None
            if not re.search(_TEMPLATE, text):
                raise
            return _unrendered(source, side)
        resources = [resource for document in documents for resource in resources_in(document)]
        if not resources:
            return None
        if "#@" in text and re.search(r"(?m)(?:^|[:-]) *#@[ a-z]", text):
            return _unrendered(source, side)
        if may_hold_placeholders(text):
            from changelint.platforms.kubernetes.placeholders import mark_placeholders

            mark_placeholders(resources)
        # Looking for a kustomization costs as much as reading a file, so it waits for a reason.
        if side.is_old or (side.run.sides.old and source.path in side.run.sides.changed):
            return _as_changed(resources, source, side)
        return resources


def may_hold_placeholders(text: str) -> bool:
    return "$" in text or "{{" in text or "<" in text or "__" in text or "ENC[" in text


def resources_in(document: Document) -> Iterator[Resource]:
    for part in objects_in(document):
        if resource := to_resource(part.value, part, part.source.path):
            yield resource


def objects_in(document: Document) -> Iterator[Document]:
    """The object that a document holds, or the items if it is a list of objects."""
    value = document.value
    if type(value) is not dict:
        return
    if type(value.get("items")) is list and str(value.get("kind")).endswith("List"):
        for index in range(len(value["items"])):
            yield from objects_in(document.inside(("items", index)))
    else:
        yield document


def _unrendered(source: Source, side: Side) -> list[Item]:
    _doubt_removal(side, "what the template that took its place renders")
    return [Unchecked(source.span().location, "it is a template; check what it renders")]


def _doubt_removal(side: Side, doubt: str) -> None:
    for resource in side.earlier or ():
        resource.doubt = doubt


def _as_changed(resources: list[Resource], source: Source, side: Side) -> Iterable[Item]:
    from changelint.platforms.kubernetes.fragments import Role, role_of

    role = role_of(source.path, side.tree, side.run)
    if role is Role.PATCH:
        _doubt_removal(side, "whether the patch that took its place applies to a namesake")
        return [Unchecked(source.span().location, "it is a patch; check what it is applied to")]
    for resource in resources:
        if role is Role.UNLISTED:
            resource.doubt = "whether it is deployed: the kustomization beside it does not list it"
        elif role is Role.BASE and resource.type == "Namespace":
            resource.doubt = "the name that Kustomize gives it"
        elif _has_unknown_identity(resource):
            resource.doubt = "the name that its placeholder stands for"
            _doubt_removal(side, "the name that a placeholder in the file stands for")
    _follow_namespaces(resources, side.earlier or ())
    return resources


def _has_unknown_identity(resource: Resource) -> bool:
    held = (value_at(resource.value, ("metadata", key)) for key in ("name", "namespace"))
    return Unknown in map(type, held)


def _follow_namespaces(resources: Sequence[Resource], earlier: Sequence[Resource]) -> None:
    """An object that gains or loses its written namespace may well stay where it is."""
    before, now = ({resource.identity for resource in side} for side in (earlier, resources))
    gone = {(r.group, r.type, r.name): r for r in earlier if r.identity not in now}
    for new in resources:
        old = new.identity not in before and gone.get((new.group, new.type, new.name))
        if old and not (old.namespace and new.namespace):
            del gone[new.group, new.type, new.name]
            new.previously = old.identity
            namespace = old.namespace or new.namespace
            new.doubt = f"whether {namespace} is the namespace that it gets when none is written"
