"""How much an evaluation may do, so that hostile code is refused and a large provider is not.

Work is counted in bytes of code that are run. Other work is priced to match.
"""

from changelint.model.problems import CannotCheck
from changelint.platforms.provider.go.values import Place

# For any module, and for each byte of the packages that it runs.
ALLOWANCE = 10_000_000
PER_BYTE = 200
# A call or a round, an item that is copied or searched, and a field that is checked.
STEP = 100
ITEM = 20
FIELD = 200


class Budget:
    def __init__(self) -> None:
        self._left = ALLOWANCE

    def earn(self, size: int) -> None:
        self._left += PER_BYTE * size

    def spend(self, place: Place, cost: int) -> None:
        self._left -= STEP + cost
        if self._left < 0:
            raise CannotCheck(
                f"building the schemas runs more code than the limit of {ALLOWANCE:,} bytes plus "
                f"{PER_BYTE} times the source; exclude this module and check a dump of its schema",
                place.span.location,
            )
