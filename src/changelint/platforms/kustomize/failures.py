"""Why Kustomize built nothing and where, without the secrets that it quotes."""

import re
from collections.abc import Mapping

from changelint.formats.dialects import GO_YAML
from changelint.formats.documents import SUFFIXES, read_documents
from changelint.model.text import Source, Span
from changelint.model.values import leaves
from changelint.platforms.kubernetes.manifests import KUSTOMIZATION_NAMES
from changelint.platforms.rendering.builds import Obstacle
from changelint.platforms.rendering.dialect import documents_of
from changelint.sources.tree import name_of

_LONGEST = 300
# The cause comes last, after each step on the way to it.
_STEPS = r"^.*(?:accumulation of path|accumulating resources from|make target for path) '[^']*': "
# What is no file of objects is tried as a folder, and both faults are told.
_FIRST_TRY = r"^.*accumulation err='(.*)': must build at directory.*"
_QUOTATION = r"""[{\[]\s*"|apiVersion:|map\[|(?: from)? \[patch:| with config: """


def explain(complaint: str, files: Mapping[str, Source], anchor: Source, tree: str) -> Obstacle:
    """Raises the `ReadError` of a malformed file that Kustomize names. `files` lie in `tree`."""
    for source in files.values():
        is_named = name_of(source.path) in complaint
        if is_named and source.path.endswith(SUFFIXES) and "{{" not in source.text:
            read_documents(source, GO_YAML)
    said = " ".join(complaint.rpartition("Error: ")[2].split())
    innermost = re.findall(r"(?:accumulation of|target for) path '([^']*)'", said)[-1:]
    named = (files.get(f"{folder}/{name}") for folder in innermost for name in KUSTOMIZATION_NAMES)
    kustomization = next(filter(None, named), anchor)
    said = re.sub(_FIRST_TRY, r"\1", re.sub(_STEPS, "", said))
    said = re.sub(r" with config: `.*`:", ":", said.replace(f"{tree}/", ""))
    said = re.split(_QUOTATION, said)[0]
    # It quotes a generator's entries too, and spells a line that is not text as its bytes.
    if "literal sources" in said:
        said = "a literal is not KEY=VALUE"
    elif "invalid utf8" in said:
        said = "an env file is not UTF-8"
    return Obstacle(_place(said, kustomization), f"kustomize cannot build it: {said[:_LONGEST]}")


def _place(said: str, kustomization: Source) -> Span:
    if field := re.search(r'unknown field "([^"]*)"', said):
        for document in documents_of(kustomization)[:1]:
            for path in (path for path, _ in leaves(document.value) if field[1] in path):
                return document.locate(path[: path.index(field[1]) + 1], key=True)
    return kustomization.span()
