"""What Terraform itself refuses or does, apart from any provider. Rules give it its words."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from changelint.model.findings import Edit
from changelint.model.paths import Path
from changelint.model.text import Span
from changelint.model.values import Json
from changelint.pairs.site import Hit

if TYPE_CHECKING:
    from changelint.pairs.pair import Pair


class Notice(NamedTuple):
    kind: str
    # Of the instance or block that it is about.
    address: str
    span: Span
    data: dict[str, Json]
    doubt: str = ""
    related: Sequence[tuple[Span, str]] = ()
    edits: Sequence[Edit] = ()
    path: Path = ()
    about_change: bool = False


def hits(pair: "Pair") -> Iterable[Hit]:
    notices: Sequence[Notice] = getattr(pair.resource.locator, "notices", ())
    return [
        Hit(
            path=notice.path,
            data={"kind": notice.kind, **notice.data},
            doubt=notice.doubt,
            related=notice.related,
            span=notice.span,
            edits=notice.edits,
            about_change=notice.about_change,
        )
        for notice in notices
    ]
