"""A view as a vector of numbers from 0 to 1. docs/reference/environments.md has the fields."""

from collections.abc import Mapping
from math import prod
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from gofish.bots.knowledge.public import PublicPlay
from gofish.engine.rules import STALL_LIMIT, Rules
from gofish.engine.view import View
from gofish.rl.actions import Draft
from gofish.rl.clues import CardClues

Vector: TypeAlias = NDArray[np.float32]
Fields: TypeAlias = Mapping[str, Vector]


def most_books(rules: Rules) -> int:
    """That can be named for one family."""
    return rules.deck.family_size // (1 if rules.pair_with == "partner" else rules.cards_per_book)


class Layout:
    """`shapes` lists the fields in order. Seats are counted leftwards from the observer."""

    def __init__(self, rules: Rules, players: int) -> None:
        families, cards = len(rules.deck.families), len(rules.cards)
        by_family = rules.ask_for == "family"
        self.shapes: dict[str, tuple[int, ...]] = {
            "hand": (cards,),
            "hand_counts": (families,),
            "hand_sizes": (players,),
            "pond_size": (1,),
            "turn": (players,),
            "scores": (players,),
            "books": (players, families),
            "unlaid": (families,),
            "last_asker": (players,),
            "last_target": (players,),
            "last_wanted": (families if by_family else cards,),
            "last_handed": (1,),
            "idle_asks": (1,),
        }
        if by_family:
            self.shapes |= {"known": (players, families), "unseen": (players, families)}
        else:
            self.shapes |= {
                "holds": (players + 1, cards),
                "may_hold": (players + 1, cards),
                "holds_family": (players, families),
            }
        if rules.teams:
            self.shapes |= {
                "claim_family": (families,),
                "claim_holders": (rules.deck.family_size, players // 2),
            }
        self.size = sum(map(prod, self.shapes.values()))

    def split(self, vector: Vector) -> dict[str, Vector]:
        """The fields by name, each in its shape and sharing the vector's memory."""
        fields, start = {}, 0
        for name, shape in self.shapes.items():
            end = start + prod(shape)
            fields[name], start = vector[start:end].reshape(shape), end
        return fields


class Observer:
    """Encodes one seat's views of one game. It remembers only to avoid reading events twice."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self._rules = rules = view.rules
        self._layout = Layout(rules, view.players)
        self._seats = [(view.seat + step) % view.players for step in range(view.players)]
        self._family_place = {family: place for place, family in enumerate(rules.deck.cards_of)}
        self._books_a_family, self._all_points = most_books(rules), rules.all_points
        self._play = PublicPlay(view)
        self._clues = CardClues(view) if rules.ask_for == "card" else None

    def observe(self, view: View, draft: Draft | None) -> Vector:
        vector = np.zeros(self._layout.size, np.float32)
        fields = self._layout.split(vector)
        self._play.update(view)
        self._write_table(fields, view)
        self._write_last_ask(fields, view)
        if self._clues:
            self._write_card_clues(fields, view, self._clues)
        else:
            self._write_family_clues(fields, view)
        if draft:
            fields["claim_family"][self._family_place[draft.family]] = 1
            for card, holder in enumerate(draft.holders):
                fields["claim_holders"][card, self._seats.index(holder) // 2] = 1
        return vector

    def _write_table(self, fields: Fields, view: View) -> None:
        deck, cards = self._rules.deck, len(self._rules.cards)
        fields["hand"][[deck.position[card] for card in view.hand]] = 1
        by_family = fields["hand"][: len(deck.card_ids)].reshape(-1, deck.family_size)
        fields["hand_counts"][:] = by_family.sum(axis=1) / deck.family_size
        fields["hand_sizes"][:] = [view.hand_sizes[seat] / cards for seat in self._seats]
        fields["pond_size"][0] = view.pond_size / cards
        fields["turn"][self._seats.index(view.turn)] = not view.over
        fields["scores"][:] = [view.scores[seat] / self._all_points for seat in self._seats]
        for row, seat in enumerate(self._seats):
            for family in view.books[seat]:
                fields["books"][row, self._family_place[family]] += 1
        fields["books"][:] /= self._books_a_family
        for family in view.open_families:
            laid = self._play.laid[family]
            fields["unlaid"][self._family_place[family]] = 1 - laid / deck.family_size

    def _write_last_ask(self, fields: Fields, view: View) -> None:
        fields["idle_asks"][0] = self._play.idle_asks / STALL_LIMIT
        if ask := self._play.last_ask:
            deck = self._rules.deck
            places = self._family_place if ask.what in self._family_place else deck.position
            fields["last_asker"][self._seats.index(ask.seat)] = 1
            fields["last_target"][self._seats.index(ask.target)] = 1
            fields["last_wanted"][places[ask.what]] = 1
            fields["last_handed"][0] = len(ask.cards) / deck.family_size

    def _write_family_clues(self, fields: Fields, view: View) -> None:
        size, cards = self._rules.deck.family_size, len(self._rules.cards)
        columns = [self._family_place[family] for family in view.open_families]
        for row, seat in enumerate(self._seats):
            known = self._play.known[seat]
            unaccounted = view.hand_sizes[seat] - known.total()
            fields["known"][row, columns] = [known[each] / size for each in view.open_families]
            fields["unseen"][row, columns] = [
                min(self._play.drawn_since_lacking(seat, each), unaccounted) / cards
                for each in view.open_families
            ]

    def _write_card_clues(self, fields: Fields, view: View, clues: CardClues) -> None:
        deck, deduction = self._rules.deck, clues.conclusions(view)
        places = np.array([deduction.places.get(card, 0) for card in deck.card_ids])
        bits = 1 << np.array([*self._seats, deduction.pond])[:, None]
        fields["may_hold"][:] = places & bits != 0
        fields["holds"][:] = places == bits
        by_family = fields["holds"][:-1].reshape(view.players, -1, deck.family_size)
        fields["holds_family"][:] = by_family.any(axis=2)
        for seat, some in deduction.holds_one_of:
            family = self._family_place[deck.family_of[next(iter(some))]]
            fields["holds_family"][self._seats.index(seat), family] = 1
