"""The objects of `--live`, found by what they are."""

from changelint.formats.dialects import GO_YAML
from changelint.formats.documents import read_documents
from changelint.model.problems import CannotCheck, ReadError
from changelint.model.resources import Resource
from changelint.model.text import Source
from changelint.platforms.kubernetes.reader import resources_in
from changelint.plugins.run import Run


def find_live(run: Run, group: str, kind: str, namespace: str, name: str) -> Resource | None:
    """Where no namespace is written, the object of that name if there is only one."""
    namesakes = run.once(__name__, lambda: _index(run)).get((group, kind, name), {})
    if namespace:
        # A cluster-wide custom resource may be written with a namespace all the same.
        return namesakes.get(namespace) or namesakes.get("")
    return next(iter(namesakes.values())) if len(namesakes) == 1 else None


def _index(run: Run) -> dict[tuple[str, str, str], dict[str, Resource]]:
    if run.options.manager and not any("apiVersion" in source.text for source in run.live):
        raise CannotCheck(
            f"{run.options.live} holds no Kubernetes object. Give --live the output of "
            "`kubectl get -o yaml --show-managed-fields`."
        )
    index: dict[tuple[str, str, str], dict[str, Resource]] = {}
    for resource in (resource for source in run.live for resource in _read(source)):
        namesakes = index.setdefault((resource.group, resource.type, resource.name), {})
        namesakes[resource.namespace] = resource
    return index


def _read(source: Source) -> list[Resource]:
    try:
        # The other files are another platform's.
        documents = read_documents(source, GO_YAML) if "apiVersion" in source.text else []
    except ReadError as error:
        raise CannotCheck(f"--live cannot be read: {error.message}", error.span.location) from None
    return [resource for document in documents for resource in resources_in(document)]
