"""Everything that a table tells anyone. All that is said of a game comes from that seat's view."""

from collections.abc import Iterable
from typing import Any, cast

from gofish.bots.knowledge.following import events_since
from gofish.engine.events import Event
from gofish.engine.view import View, team_of
from gofish.table import left_claims, reactions, showing, stepping
from gofish.table.catalogue import about_rules
from gofish.table.presence import Page, Presence
from gofish.table.questions import telling as recall
from gofish.table.recall.cues import hides_words
from gofish.table.state import Caller, Player, State
from gofish.table.transfers import may_approve
from gofish.table.turn import Clock
from gofish.table.tutorials import guiding
from gofish.text.messages import Language
from gofish.text.notices import word_notice
from gofish.text.talk import Line, Narrator
from gofish.wire import table as wire
from gofish.wire.answers import About, Seen, Update
from gofish.wire.game import GameEvent, Position
from gofish.wire.recall import Question

_NOBODY = Player(0, "")


class Teller:
    """Speaks for one state of a table. `timeouts` are the indexes of events made by the timer."""

    def __init__(self, state: State, presence: Presence, timeouts: set[int]) -> None:
        self._state, self._presence, self._timeouts = state, presence, timeouts
        self._settings = state.settings
        self._narrators: dict[int | None, Narrator] = {}

    def view(self, seat: int | None) -> View:
        """What the seat may be sent: unless history is `all`, less than it has seen."""
        return showing.recent(self._state.game_in_play().view(seat), self._settings)

    def narrator(self, seat: int | None) -> Narrator:
        if seat not in self._narrators:
            rules, names = self._state.game_in_play().rules, self._state.names(seat)
            self._narrators[seat] = Narrator(
                rules, names, seat, self._settings["silent"], self._timeouts
            )
        return self._narrators[seat]

    def seen_from(self, seat: int | None) -> Seen:
        seen: dict[str, Any] = {"version": self._state.version, "view": None}
        if self._state.game:
            view = self.view(seat)
            events = [self._event(event) for event in view.events]
            seen["view"] = view.state_dict() | {"rules": view.rules.to_dict(), "events": events}
            seen |= {"hands": hands} if (hands := self._open_hands(seat)) else {}
        return cast(Seen, seen)

    def about_table(
        self, code: str, invitation: wire.Invitation | None, faraway: wire.Faraway | None
    ) -> wire.Table:
        state, online = self._state, self._presence.online
        return {
            "code": code,
            "status": state.status,
            "game": state.deals,
            "games_played": state.games_played,
            "known_deal": state.known_deal is not None,
            "in_class": state.in_class,
            "class_table": state.lead.number if state.lead else None,
            "tutorial": guiding.about_tutorial(state),
            "settings": self._settings,
            "invitation": invitation,
            "faraway": faraway,
            "seats": [self._about_seat(*each) for each in enumerate(state.seats)],
            "transfers": [
                {"id": each.id, "seat": state.seat_of(each.player) or 0, "check": each.check}
                for each in state.transfers
            ],
            "queue": [
                {
                    "id": each.id,
                    "name": each.name,
                    "picture": each.picture,
                    "accepted": each.accepted,
                    "online": online(each.key),
                }
                for each in state.queue
            ],
            "left_claims": left_claims.told(state),
        }

    def about(self, table: wire.Table, caller: Caller, now: float, language: Language) -> About:
        state, transfers = self._state, self._state.transfers
        may_step = caller.seat is not None and caller.seat == stepping.stepper(state)
        you: wire.You = {
            "seat": caller.seat,
            "host": state.is_host(caller),
            "may_change_rules": state.may_change_rules(caller),
            "hints": caller.seat is not None and state.allows_hints,
            "waiting": next((each.id for each in transfers if each.key == caller.key), None),
            "queued": caller.player.id if caller.player and caller.seat is None else None,
            "may_approve": [
                each.id
                for each in transfers
                if may_approve(state, self._presence, now, each, caller)
            ],
            "reactions": language.worded(reactions.offered(state, caller)),
            "may_step": may_step,
            "checks": may_step and stepping.offers_checks(state),
        }
        rules = about_rules(state.rules, state.preset, len(state.seats), language)
        if table["tutorial"]:
            rules = rules | {"title": language.worded(guiding.title_of(table["tutorial"]))}
        about: About = {"table": language.worded(table), "you": you, "rules": rules}
        cued = recall.about_cues(state, rules, language)
        return about | {"cued": cued} if cued else about

    def update(
        self, page: Page, table: wire.Table | None, clocks: dict[str, Any], now: float
    ) -> Update | None:
        """What the page doesn't have yet. `table` is given if that may have changed."""
        caller, had = self._state.caller(page.key), page.parts
        parts = dict(self.about(table, caller, now, page.language), **clocks) if table else clocks
        if "cued" in had and table:
            parts.setdefault("cued", None)
        if "question" in had or self._state.open_question:
            parts = parts | {"question": self._question(caller.seat, page.language)}
        # An onlooker who has been given a seat needs that seat's own draws, as history.
        reseated = self._state.game and "you" in had and had["you"]["seat"] != caller.seat
        news: dict[str, Any] = {}
        if reseated:
            page.version, page.events = -1, 0
        if reseated or not had:
            news, had = {"snapshot": True, "notices": []}, {"waits": ()}
        news |= {name: part for name, part in parts.items() if part != had.get(name, ...)}
        page.parts = had | parts
        if "clock" in news:
            news["clock"] = news["clock"] and _about_clock(news["clock"], now)
        if "waits" in news:
            news["waits"] = [_about_clock(clock, now) for clock in news["waits"]]
        if table and (notices := self._notices(page.notice)):
            news["notices"], page.notice = page.language.worded(notices), notices[-1]["id"]
        if page.version != self._state.version:
            news |= self._game_news(page, caller)
        return cast(Update, {"type": "update"} | news) if news else None

    def _question(self, seat: int | None, language: Language) -> Question | None:
        if self._state.open_question is None:
            return None
        return recall.about_question(self._state, self.narrator(seat), language)

    def _about_seat(self, seat: int, player: Player | None) -> wire.Seat:
        who, lead = player or _NOBODY, self._state.lead
        return {
            "id": player.id if player else None,
            "kind": "bot" if who.bot or who.program else "human",
            "name": who.called or None,
            "nameless": who.nameless,
            "picture": who.picture,
            "bot": who.bot,
            "inherited": who.inherited,
            "stand_in": who.stand_in,
            "online": self._presence.online(who.key) or bool(lead and who.id in lead.here),
            "host": player is not None and player.id == self._state.host,
            "team": team_of(seat) if self._state.rules.teams else None,
            "wins": who.wins,
            "points": who.points,
            "games": who.games,
        }

    def _notices(self, after: int) -> list[wire.Notice]:
        return [
            cast(wire.Notice, each._asdict() | {"text": word_notice(each.message, each.args)})
            for each in self._state.notices
            if each.id > after
        ]

    def _game_news(self, page: Page, caller: Caller) -> dict[str, Any]:
        state = self._state
        if page.deal != state.deals:
            page.deal, page.events = state.deals, 0
        page.version = state.version
        if state.game is None:
            return {"version": state.version, "events": [], "state": None}
        view = self.view(caller.seat)
        events = self._told(
            events_since(view, page.events), self.narrator(caller.seat), page.language
        )
        page.events = view.events[-1].index + 1
        return {
            "version": state.version,
            "events": events,
            "state": self._position(view, caller, page.language),
        }

    def _event(self, event: Event) -> dict[str, Any]:
        told = event.to_dict()
        return told | {"timeout": True} if event.index in self._timeouts else told

    def _told(
        self, events: Iterable[Event], narrator: Narrator, language: Language
    ) -> list[GameEvent]:
        told = (
            self._event(each) | {"lines": self._lines(each, narrator, language)} for each in events
        )
        return cast(list[GameEvent], list(told))

    def _lines(self, event: Event, narrator: Narrator, language: Language) -> list[dict[str, Any]]:
        if hides_words(narrator.rules, self._settings):
            return language.worded(recall.cued_lines(narrator, event, language))
        return _said(narrator.lines(event), language)

    def _position(self, view: View, caller: Caller, language: Language) -> Position:
        position = view.state_dict()
        position["prompt"], position["result"] = None, []
        if view.over:
            # Those who share a device read the result together, so none of them is "you".
            shared = sum(each.device == caller.device for each in self._state.people) > 1
            lines = self.narrator(None if shared else view.seat).result(view)
            position["result"] = _said(lines, language)
        else:
            (position["prompt"],) = _said([self.narrator(view.seat).turn(view)], language)
        position["fouls"], position["hands"] = _fouls(view), self._open_hands(view.seat)
        if guide := guiding.guide(self._state, view.seat):
            position["guide"] = language.worded(guide)
        if prompts := recall.prompts(self._state, view, position["fouls"], language):
            position["prompts"] = prompts
        return cast(Position, position)

    def _open_hands(self, seat: int | None) -> list[list[str]] | None:
        game = self._state.game
        if seat is None or game is None or not self._settings["open_hands"]:
            return None
        return [list(game.view(other).hand) for other in range(game.players)]


def _said(lines: list[Line], language: Language) -> list[dict[str, Any]]:
    return [line.to_dict(language) for line in lines]


def _about_clock(clock: Clock, now: float) -> wire.Clock:
    left = round(max(clock.ends_at - now, 0), 1)
    return {"kind": clock.kind, "seat": clock.seat, "seconds": clock.seconds, "left": left}


def _fouls(view: View) -> list[str]:
    """What this seat can ask for at the cost of its turn."""
    rules, deck = view.rules, view.rules.deck
    if rules.wrong_ask != "lose-turn" or not rules.must_hold or not view.legal_moves:
        return []
    held = set(map(deck.family_of.get, view.hand))
    families = [family for family in view.open_families if rules.pairs_with(family) not in held]
    if rules.ask_for == "family":
        return families
    return [card for family in families for card in deck.cards_of[family]]
