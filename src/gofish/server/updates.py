"""Everything that a table tells a page. All that is said of a game comes from that seat's view."""

import time
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from pydantic_core import to_json

from gofish.bots.bot import events_since
from gofish.engine.view import View, team_of
from gofish.server.catalogue import rules_json
from gofish.server.model import Caller
from gofish.server.transfers import may_approve
from gofish.server.watcher import Watcher
from gofish.text.talk import Line, Narrator

if TYPE_CHECKING:
    from gofish.server.table import Table


class Publisher:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._narrators: dict[int | None, Narrator] = {}
        self._rules_json = lru_cache(maxsize=1)(rules_json)  # others' decks can't push it out

    def publish(self, table_changed: bool = False) -> None:
        """Send each page what it doesn't have yet."""
        table = self._table
        if table_changed:
            self._narrators = {}
        about_table = self.about_table() if table_changed and table.watchers else None
        for watcher in table.watchers:
            caller, first = table.caller(watcher.key), not watcher.parts
            parts = {"snapshot": b"true"} if first else {}
            if about_table is not None:
                parts |= self._lobby_news(watcher, about_table)
            parts |= self._game_news(watcher, caller.seat)
            clock = table.driver.clock
            if first or clock != watcher.clock:
                watcher.clock, parts["clock"] = clock, to_json(self._about_clock())
            if parts:
                watcher.send(joined({"type": b'"update"'} | parts).decode())

    def lobby(self, key: str | None, about_table: bytes) -> dict[str, bytes]:
        data = self._table.data
        return {
            "table": about_table,
            "you": to_json(self._about_you(key, self._table.caller(key))),
            "rules": self._rules_json(data.rules, data.preset, len(data.seats)),
        }

    def about_table(self) -> bytes:
        table, data = self._table, self._table.data
        return to_json(
            {
                "code": table.code,
                "status": data.status,
                "game": data.deals,
                "games_played": data.games_played + (data.status == "over"),
                "known_deal": data.known_deal is not None,
                "in_class": data.in_class,
                "settings": data.settings_in_force(),
                "invitation": table.hall.network.invitation(table.code),
                "seats": [self._about_seat(number) for number in range(len(data.seats))],
                "transfers": [
                    {"id": each.id, "seat": table.caller(each.seat_key).seat, "check": each.check}
                    for each in table.transfers
                ],
            }
        )

    def view(self, seat: int | None) -> View:
        """What the seat may be sent: under history `last`, less than it has seen."""
        data = self._table.data
        view = data.game_in_play().view(seat)
        return view.since_last_ask() if data.history == "last" else view

    def open_hands(self, seat: int | None) -> list[tuple[str, ...]] | None:
        data = self._table.data
        if seat is None or not data.settings.open_hands or data.game is None:
            return None
        return [data.game.view(other).hand for other in range(data.game.players)]

    def _about_seat(self, number: int) -> dict[str, Any]:
        data = self._table.data
        seat, (wins, points) = data.seats[number], data.running_score(number)
        return {
            "kind": "bot" if seat.bot else "human",
            "name": seat.name,
            "picture": seat.picture,
            "bot": seat.bot,
            "stand_in": seat.stand_in,
            "online": self._table.online(seat),
            "host": seat.device is not None and seat.device == data.host,
            "team": team_of(number) if data.rules.teams else None,
            "wins": wins,
            "points": points,
        }

    def _about_you(self, key: str | None, caller: Caller) -> dict[str, Any]:
        table, data = self._table, self._table.data
        return {
            "seat": caller.seat,
            "host": data.is_host(caller.device),
            "may_change_rules": data.may_change_rules(caller.device),
            "hints": caller.seat is not None and data.allows_hints,
            "waiting": next((each.id for each in table.transfers if each.new_key == key), None),
            "may_approve": [
                each.id for each in table.transfers if may_approve(table, each, caller)
            ],
        }

    def _about_clock(self) -> dict[str, Any] | None:
        clock = self._table.driver.clock
        if clock is None:
            return None
        left = round(max(clock.ends_at - time.monotonic(), 0), 1)
        return {"kind": clock.kind, "seat": clock.seat, "seconds": clock.seconds, "left": left}

    def _lobby_news(self, watcher: Watcher, about_table: bytes) -> dict[str, bytes]:
        parts = self.lobby(watcher.key, about_table)
        news = {name: part for name, part in parts.items() if part != watcher.parts.get(name)}
        notices = [each for each in self._table.data.notices if each.id > watcher.notice]
        if notices or not watcher.parts:
            news["notices"] = to_json(notices)
        if notices:
            watcher.notice = notices[-1].id
        if "you" in news and watcher.parts and watcher.seat != self._table.caller(watcher.key).seat:
            # An onlooker who has been given a seat needs that seat's own draws, as history.
            watcher.version, watcher.events = -1, 0
            if self._table.data.game is not None:
                news |= {"snapshot": b"true", **parts}
        watcher.parts, watcher.seat = parts, self._table.caller(watcher.key).seat
        return news

    def _game_news(self, watcher: Watcher, seat: int | None) -> dict[str, bytes]:
        data = self._table.data
        if watcher.version == data.version:
            return {}
        if watcher.deal != data.deals:
            watcher.deal, watcher.events = data.deals, 0
        watcher.version = data.version
        if data.game is None:
            return {"version": b"%d" % data.version, "events": b"[]", "state": b"null"}
        view, narrator = self.view(seat), self._narrator(seat)
        events = []
        for event in events_since(view, watcher.events):
            told, lines = event.to_dict(), narrator.lines(event)
            if event.index in self._table.timeouts:
                told["timeout"] = True
                lines = [_out_of_time(data.names[told["seat"]], told["seat"] == seat), *lines]
            told["lines"] = [line.to_dict() for line in lines]
            events.append(told)
        watcher.events = view.events[-1].index + 1
        state = view.state_dict()
        state["prompt"] = None if view.over else narrator.turn(view).to_dict()
        state["result"] = [line.to_dict() for line in self._result(view)] if view.over else []
        state["fouls"] = _fouls(view)
        state["hands"] = self.open_hands(seat)
        return {"version": b"%d" % data.version, "events": to_json(events), "state": to_json(state)}

    def _result(self, view: View) -> list[Line]:
        """Those who share a device read the result together, so none of them is "you"."""
        devices = [seat.device for seat in self._table.data.seats]
        shared = view.seat is not None and devices.count(devices[view.seat]) > 1
        return self._narrator(None if shared else view.seat).result(view)

    def _narrator(self, seat: int | None) -> Narrator:
        if seat not in self._narrators:
            data = self._table.data
            rules, silent = data.game_in_play().rules, bool(data.settings.silent)
            self._narrators[seat] = Narrator(rules, data.names, you=seat, silent=silent)
        return self._narrators[seat]


def joined(parts: dict[str, bytes]) -> bytes:
    """A JSON object, from values that are JSON already."""
    return b"{%s}" % b",".join([b'"%s":%s' % (name.encode(), part) for name, part in parts.items()])


def _out_of_time(name: str, you: bool) -> Line:
    return Line(f"{'You' if you else name} ran out of time.", kind="timeout")


def _fouls(view: View) -> list[str]:
    """What this seat can ask for at the cost of its turn."""
    rules, deck = view.rules, view.rules.deck
    if rules.wrong_ask != "lose-turn" or not rules.must_hold or not view.legal_moves:
        return []
    held = set(map(deck.family_of.get, view.hand))
    families = [family for family in view.open_families if family not in held]
    if rules.ask_for == "family":
        return families
    return [card for family in families for card in deck.cards_of[family]]
