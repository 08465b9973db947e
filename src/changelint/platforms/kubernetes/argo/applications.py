"""The `ignoreDifferences` of Applications and ApplicationSets, and what they excuse."""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import NamedTuple

from changelint.model.paths import Path
from changelint.model.resources import Resource, as_tuple
from changelint.model.values import Json, value_at
from changelint.pairs.pair import Pair
from changelint.platforms.kubernetes.argo.selectors import parse_jq, pointer_selector, selects
from changelint.platforms.kubernetes.links import APPLICATIONS
from changelint.platforms.kubernetes.ownership.fields import owners
from changelint.sources.tree import is_within, join

_RESPECTED = "RespectIgnoreDifferences=true"


class Entry(NamedTuple):
    # Where it is in the application.
    path: Path
    written: dict[str, Json]

    def text(self, key: str) -> str | None:
        """Empty if it is left out, and None if a template fills it in."""
        value = self.written.get(key) or ""
        return value if type(value) is str and "{{" not in value else None

    def texts(self, key: str) -> Iterator[tuple[Path, str]]:
        listed = self.written.get(key)
        for index, text in enumerate(listed if type(listed) is list else ()):
            if type(text) is str and "{{" not in text:
                yield (*self.path, key, index), text


def _spec_path(application: Resource) -> Path:
    return ("spec", "template", "spec") if application.type == "ApplicationSet" else ("spec",)


def entries_of(application: Resource) -> Iterator[Entry]:
    path = (*_spec_path(application), "ignoreDifferences")
    listed = value_at(application.value, path)
    for index, written in enumerate(listed if type(listed) is list else ()):
        if type(written) is dict:
            yield Entry((*path, index), written)


def is_ignored(pair: Pair, path: Path, *, in_sync: bool) -> bool:
    """Whether an application that deploys the resource overlooks the field when it compares, or
    `in_sync`, leaves the field's live value alone."""
    for application in pair.neighbours.all(APPLICATIONS, "", pair.resource):
        spec = value_at(application.value, _spec_path(application))
        if in_sync and _RESPECTED not in as_tuple(value_at(spec, ("syncPolicy", "syncOptions"))):
            continue
        namespace = pair.resource.namespace or value_at(spec, ("destination", "namespace"))
        entries = (e for e in entries_of(application) if _targets(e, pair.resource, namespace))
        if any(_covers(entry, pair, path) for entry in entries) and _may_deploy(spec, pair):
            return True
    return False


def _targets(entry: Entry, resource: Resource, namespace: Json) -> bool:
    group, kind = entry.text("group"), entry.text("kind")
    return (
        (group is None or fnmatchcase(resource.group, group))
        and (kind is None or fnmatchcase(resource.type, kind))
        and entry.text("name") in (None, "", resource.name)
        and (type(namespace) is not str or entry.text("namespace") in (None, "", namespace))
    )


def _covers(entry: Entry, pair: Pair, path: Path) -> bool:
    value = pair.resource.value
    selectors = [pointer_selector(text) for _, text in entry.texts("jsonPointers")]
    selectors += [parse_jq(text) for _, text in entry.texts("jqPathExpressions")]
    if any(selects(selector, value, path) for selector in selectors if selector):
        return True
    trusted = {name for _, name in entry.texts("managedFieldsManagers")}
    if trusted and pair.live is None:
        # Without the live object, only this manager's part in scaling is known.
        return "kube-controller-manager" in trusted and path == ("spec", "replicas")
    return any(m.name in trusted for m in owners(pair.live, path, pair.schema.root, within=value))


def _may_deploy(spec: Json, pair: Pair) -> bool:
    """False if its sources are folders of this tree, and the resource comes from none of them."""
    tree, resource = pair.run.sides.new, pair.resource
    sources = as_tuple(value_at(spec, ("sources",)) or value_at(spec, ("source",)))
    for source in sources:
        path = value_at(source, ("path",))
        if type(path) is not str:
            if value_at(source, ("chart",)) or value_at(source, ("ref",)):
                continue
            return True
        files = list(tree.files(folder := join("", path.strip("/"))))
        # Unless it was rendered, a file may be the base of an overlay anywhere.
        is_overlay = not resource.scope and any(f.endswith("kustomization.yaml") for f in files)
        if not files or is_overlay or is_within(resource.scope or resource.file, folder):
            return True
    return False
