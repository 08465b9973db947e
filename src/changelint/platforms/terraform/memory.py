"""What the old side worked out, for the new side to take over where nothing it read has changed."""

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, Any, TypeVar

from changelint.platforms.terraform.language.trace import ELSEWHERE, Names, Read
from changelint.platforms.terraform.language.values import EvaluationError, equal

if TYPE_CHECKING:
    from changelint.platforms.terraform.scope import Scope

_Result = TypeVar("_Result")


class Memory:
    """For one instance of a module."""

    def __init__(self, scope: "Scope", earlier: "Scope | None") -> None:
        self._scope = scope
        self._earlier = earlier
        self._kept: dict[Hashable, tuple[Any, Names, dict[Read, None]]] = {}
        self._is_unchanged: dict[Read, bool] = {ELSEWHERE: False}

    def recall(self, key: Hashable, names: Names, compute: Callable[[], _Result]) -> _Result:
        """`key` holds the text of all that `compute` evaluates."""
        if self._earlier and (kept := self._earlier.memory._kept.get(key)):
            result: _Result = kept[0]
            # In the order of reading, so that nothing is evaluated that `compute` would not reach.
            if equal(names, kept[1]) and all(map(self.is_unchanged, kept[2])):
                return result
        trace = self._scope.trace
        outer, trace.reads = trace.reads, {}
        try:
            result = compute()
            self._kept[key] = result, names, trace.reads
            return result
        finally:
            trace.reads = outer

    def changed(self) -> set[str]:
        """The declarations that are known to show something else than on the old side."""
        return {name for (name, _), same in self._is_unchanged.items() if name and not same}

    def is_unchanged(self, read: Read) -> bool:
        if read not in self._is_unchanged:
            now, before = self._scope, self._earlier
            try:
                answer = before is not None and equal(now.seen(*read), before.seen(*read))
            except EvaluationError:
                answer = False
            self._is_unchanged[read] = answer
        return self._is_unchanged[read]
