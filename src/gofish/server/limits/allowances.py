"""How much each caller, and all of them together, may ask of the server."""

from gofish.server.config import Limits
from gofish.server.limits.open_pages import OpenPages
from gofish.server.limits.overload import Overload
from gofish.server.limits.throttle import Throttle
from gofish.server.refusal import NotYet
from gofish.text.messages import Message

# It goes before the address of a tunnel's guest. A relay may let guests forge those, so where that
# would matter they also have an allowance between them.
FARAWAY = "faraway "
_FARAWAY_GUESSERS = 5
_FINDERS_KEPT = 64
_BYTES_A_CALL = 64 << 10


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
        self.pages = OpenPages(limits)
        self.overload = Overload(limits.lag_seconds)

        slow_down = Message("refusal-too-many-requests")
        self.calls = Throttle(limits.call_rate, limits.call_burst, "too-fast", slow_down)
        self.others = Throttle(limits.other_rate, limits.other_burst, "too-fast", slow_down)
        self.costly = Throttle(limits.costly_rate, limits.costly_burst, "too-fast", slow_down)
        share = limits.costly_per_address
        rate, burst = share * limits.costly_rate, share * limits.costly_burst
        self._costly_by_address = Throttle(rate, burst, "too-fast", slow_down, NotYet)
        opened = Message("refusal-too-many-openings")
        self.openings = Throttle(limits.table_rate, limits.table_burst, "too-fast", opened)
        self.guesses = _Guesses(limits.guess_rate, limits.guess_burst)

    async def pace_call(self, key: str | None, address: str, code: str = "", cost: int = 1) -> None:
        """Callers with no key may be a whole class behind one address, so none is refused."""
        if key:
            await self.calls.queue(key, cost)
        else:
            await self.calls.slow((code, address), cost)

    def spend_costly(self, address: str, what: str, size: int = 0) -> None:
        """An address may be a school. Using up one of its allowances leaves it the others."""
        throttle = self._costly_by_address
        throttle.spend((address, what), min(max(size / _BYTES_A_CALL, 1), throttle.burst))

    def forget_idle(self) -> None:
        costly = self.costly, self._costly_by_address
        for throttle in (self.calls, self.others, *costly, self.openings, self.guesses.each):
            throttle.forget_idle()


def with_other_guests(address: str) -> str:
    return FARAWAY if address.startswith(FARAWAY) else address
