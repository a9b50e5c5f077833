"""How much each caller, and all of them together, may ask of the server."""

from collections import Counter

from gofish.server.config import Limits
from gofish.server.limits.overload import Overload
from gofish.server.limits.throttle import Throttle
from gofish.server.refusal import Refusal
from gofish.text.messages import Message

# It goes before the address of a tunnel's guest. A relay may let guests forge those, so where that
# would matter they also have an allowance between them.
FARAWAY = "faraway "
_FARAWAY_GUESSERS = 5
_FINDERS_KEPT = 64


class _Guesses:
    def __init__(self, rate: float, burst: float) -> None:
        why = "too-many-guesses", Message("refusal-too-many-guesses")
        self.each = Throttle(rate, burst, *why)
        self._faraway = Throttle(rate * _FARAWAY_GUESSERS, burst * _FARAWAY_GUESSERS, *why)

    def check(self, address: str) -> None:
        self.each.check(address)
        if address.startswith(FARAWAY):
            self._faraway.check(FARAWAY)

    def judge(self, address: str, found_by: set[str] | None, has_key: bool) -> None:
        """Count a try at a code. If it was right, `found_by` has the addresses that know it."""
        if found_by is None or not (has_key or address in found_by):
            # A right guess is refused like a wrong one, or the limit would hide nothing.
            self.check(address)
        if found_by is None:
            self.spend(address)
        elif len(found_by) < _FINDERS_KEPT:
            found_by.add(address)

    def spend(self, address: str) -> None:
        self.each.spend(address)
        if address.startswith(FARAWAY):
            self._faraway.spend(FARAWAY)


class Allowances:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._pages: Counter[str] = Counter()  # by address
        self.page_count = 0
        self.overload = Overload(limits.lag_seconds)

        slow_down = Message("refusal-too-many-requests")
        self.calls = Throttle(limits.call_rate, limits.call_burst, "too-fast", slow_down)
        self.others = Throttle(limits.other_rate, limits.other_burst, "too-fast", slow_down)
        self.costly = Throttle(limits.costly_rate, limits.costly_burst, "too-fast", slow_down)
        opened = Message("refusal-too-many-openings")
        self.openings = Throttle(limits.table_rate, limits.table_burst, "too-fast", opened)
        self.guesses = _Guesses(limits.guess_rate, limits.guess_burst)

    def add_page(self, address: str) -> None:
        address = _with_other_guests(address)
        if self.page_count >= self._limits.sockets:
            raise Refusal(503, "server-full", Message("refusal-too-many-players"))
        if self._pages[address] >= self._limits.sockets_per_address:
            raise Refusal(429, "too-fast", Message("refusal-too-many-pages"))
        self.page_count += 1
        self._pages[address] += 1

    def remove_page(self, address: str) -> None:
        address = _with_other_guests(address)
        self.page_count -= 1
        self._pages[address] -= 1
        if not self._pages[address]:
            del self._pages[address]

    def forget_idle(self) -> None:
        for throttle in (self.calls, self.others, self.costly, self.openings, self.guesses.each):
            throttle.forget_idle()


def _with_other_guests(address: str) -> str:
    return FARAWAY if address.startswith(FARAWAY) else address
