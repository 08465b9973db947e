"""Functions on paths, files and templates."""

import posixpath
import re
from collections.abc import Callable
from functools import lru_cache, partial

from changelint.platforms.terraform.hcl.native import parse_template
from changelint.platforms.terraform.language.functions.encodings import DIGESTS, base64_text
from changelint.platforms.terraform.language.functions.registry import (
    Caller,
    Needs,
    UnseenError,
    function,
)
from changelint.platforms.terraform.language.functions.strings import compiled
from changelint.platforms.terraform.language.values import Value, mapping, set_of, string

_GLOB_PART = re.compile(r"\*\*/|\*\*|\[[^\]]+\]|\\?.")
_GLOB = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]", "{": "(?:", "}": ")"}

_template = lru_cache(maxsize=64)(parse_template)


@function("basename", string)
def _basename(path: str) -> str:
    return posixpath.basename(path.rstrip("/")) or path[:1] or "."


function("dirname", string)(lambda path: posixpath.normpath(posixpath.dirname(path)))


@function("pathexpand", string)
def _pathexpand(path: str) -> str:
    if path.startswith("~"):
        raise UnseenError("the home folder")
    return path


def _content(caller: Caller, path: str) -> bytes:
    source = caller.workspace.source(path)
    if source is None:
        raise UnseenError("a file that is not in the repository")
    # What is kept out of git is mostly a secret.
    caller.trace.sensitive |= caller.workspace.is_ignored(source)
    return source.data


def _of_file(convert: Callable[[bytes], str], caller: Caller, path: str) -> str:
    return convert(_content(caller, path))


_CONVERSIONS: dict[str, Callable[[bytes], str]] = {"": bytes.decode, "base64": base64_text}
for _name, _convert in (DIGESTS | _CONVERSIONS).items():
    function(f"file{_name}", string, takes_caller=True)(partial(_of_file, _convert))


@function("fileexists", string, takes_caller=True)
def _fileexists(caller: Caller, path: str) -> bool:
    if not caller.workspace.holds(path):
        raise UnseenError("a file that is not in the repository")
    return caller.workspace.source(path) is not None


@function("fileset", string, takes_caller=True)
def _fileset(caller: Caller, folder: str, pattern: str) -> Value:
    if not caller.workspace.holds(folder) or ".." in pattern:
        raise UnseenError("files that may be outside the repository")
    expression, depth = "", 0
    for part in _GLOB_PART.findall(posixpath.normpath(pattern)):
        depth += (part == "{") - (part == "}")
        if part == "," and depth:
            expression += "|"
        elif part[0] == "[" and len(part) > 1:
            expression += part.replace("[!", "[^", 1)
        else:
            expression += _GLOB.get(part) or re.escape(part[-1])
    if depth:
        raise ValueError
    # The folder may be a link, or one that a build fills.
    if not (files := caller.workspace.files_under(folder)):
        raise UnseenError("files that are not in the repository")
    return set_of(filter(compiled(expression).fullmatch, files))


@function("templatestring", string, mapping, needs=Needs.SHAPE, takes_caller=True)
def _templatestring(caller: Caller, template: str, variables: dict[str, Value]) -> Value:
    return caller.render(_template(template), variables)


@function("templatefile", string, mapping, needs=Needs.SHAPE, takes_caller=True)
def _templatefile(caller: Caller, path: str, variables: dict[str, Value]) -> Value:
    return _templatestring(caller, _content(caller, path).decode(), variables)
