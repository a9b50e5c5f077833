"""The expert at games that ask for named cards, with or without teams.

It reads the table, lists the moves worth a thought, and lets a small trained network choose. The
network only ever picks among moves: what is certain, and when a guess is allowed, is decided here.
"""

from collections.abc import Iterator
from itertools import compress
from math import exp
from pathlib import Path

import numpy as np

from gofish.bots.expert.by_card.features import features
from gofish.bots.expert.by_card.network import scores
from gofish.bots.expert.by_card.notes import Floats, Notes
from gofish.bots.expert.by_card.options import (
    ASK,
    CLAIM,
    IDLE_ASKS,
    PASS,
    Options,
    Seating,
    hits,
    is_pressed,
    options,
    seating,
)
from gofish.bots.expert.by_card.passing import better_placed
from gofish.bots.expert.by_card.reading import Reading, read
from gofish.bots.expert.by_card.scribe import Scribe
from gofish.bots.expert.by_card.signals import (
    ODDS_AMONG_BOTS,
    ODDS_WITH_PEOPLE,
    likeness,
    worth_naming,
)
from gofish.bots.expert.outlook import Prospects, modelled_chances
from gofish.bots.expert.weights import weights_for
from gofish.bots.knowledge.by_card.chances import CardBeliefs
from gofish.bots.knowledge.by_card.deduction import Deduction
from gofish.bots.knowledge.by_card.evidence import Evidence
from gofish.bots.knowledge.public import PublicPlay
from gofish.bots.regular import MISSES_BEFORE_FORCED
from gofish.engine.moves import Ask, Claim, Move, Pass
from gofish.engine.rng import Rng
from gofish.engine.rules import STALL_LIMIT
from gofish.engine.view import View, team_of

# To answer in good time on a big deck, it looks back only so far for claims out of turn when it
# joins late, and counts deals for a guess only when there are few enough cards left to place.
_EVENTS_RECALLED_OFF_TURN = 300
_MOST_CARDS_TO_COUNT = 60
_IDLE_ASKS_BEFORE_FOCUS = 200
_FOCUS_BUDGET = 3000  # such asks, shared among the families in play, so a big deck allows fewer
_AS_GOOD = 1e-4  # scores as close as this differ only by rounding


class CardExpert:
    def __init__(
        self, seed: int | None = None, human_partner: bool = False, weights: Path | None = None
    ) -> None:
        self._rng = Rng(seed)
        self._weights = weights
        self._human_partner = human_partner
        self._play: PublicPlay | None = None
        self._scribe: Scribe | None = None
        self._evidence: dict[int, Evidence] = {}  # by seat
        self._deduction: Deduction | None = None

    def choose(self, view: View) -> Move | None:
        if not view.legal_moves and not view.claimable:
            return None
        if view.seat != view.turn:
            return self._claim_out_of_turn(view)
        notes, reading, moves, liking = self._weigh(view)
        best = self._rng.choice(np.flatnonzero(liking >= liking.max() - _AS_GOOD).tolist())
        alike = next(self._spelled_out(view, notes, reading, moves.only(np.array([best])), 0))
        # A team signals by its choice. Alone, any fixed choice would give the hand away.
        return alike[0] if view.rules.teams else self._rng.choice(alike)

    def preferences(self, view: View) -> dict[Move, float]:
        """How much it likes each move that it considers on turn, as shares of 1.

        Asks for cards of which the same is known get equal shares.
        """
        if view.seat != view.turn or view.over:
            return {}
        weights = {move: exp(-regret) for move, regret in self.prospects(view).regrets.items()}
        total = sum(weights.values())
        return {move: weight / total for move, weight in weights.items()}

    def win_chances(self, view: View) -> dict[Move, float]:
        return modelled_chances(view, self.prospects(view))

    def prospects(self, view: View) -> Prospects:
        notes, reading, moves, liking = self._weigh(view)
        regrets: dict[Move, float] = {}
        chances: dict[Move, float] = {}
        best = int(liking.argmax())
        below, likely = (liking.max() - liking).tolist(), hits(reading, moves).tolist()
        for number, alike in enumerate(self._spelled_out(view, notes, reading, moves, best)):
            regrets |= dict.fromkeys(alike, below[number])
            chances |= dict.fromkeys(alike, likely[number])
        count = 2 if view.rules.teams else view.players
        of_side = notes.sides() == (view.turn + np.arange(count)[:, None]) % count
        chance, deck = reading.chance[..., 0], view.rules.deck
        within_reach = chance @ of_side[0] + (chance * of_side[1:].any(axis=0)).max(axis=2)
        return Prospects(
            np.array(
                [view.rules.points(f) * (f in view.open_families) for f in deck.cards_of], float
            ),
            of_side @ chance.mean(axis=1).T,
            of_side @ notes.shown[..., 0].T / deck.family_size,
            within_reach.prod(axis=1) * reading.hand.any(axis=(1, 2)),
            regrets,
            chances,
        )

    def _forget_if_cut_short(self, view: View) -> None:
        """A shortened history may skip events, which would leave old conclusions wrong."""
        if len(view.events) <= view.events[-1].index:
            self._scribe = self._deduction = None
            self._evidence.clear()

    def _claim_out_of_turn(self, view: View) -> Claim | None:
        assert view.seat is not None
        self._forget_if_cut_short(view)
        if self._deduction is None:
            start = max(0, view.events[-1].index - _EVENTS_RECALLED_OFF_TURN)
            self._deduction = Deduction(view, from_index=start)
        else:
            self._deduction.update(view)
        return next(self._deduction.sure_claims(view.seat, view.claimable), None)

    def _weigh(self, view: View) -> tuple[Notes, Reading, Options, Floats]:
        self._forget_if_cut_short(view)
        scribe = self._scribe = Scribe.kept_up(self._scribe, view)
        play = self._play = PublicPlay.kept_up(self._play, view)
        notes, brain = scribe.notes, weights_for(view.rules, view.players, self._weights)
        odds = ODDS_WITH_PEOPLE if self._human_partner else ODDS_AMONG_BOTS
        reading = read(notes, np.array([view.turn]), scribe.hand(view), brain["reader"], odds)
        seats = seating(notes, reading)
        moves = self._allowed(view, play, notes, reading, seats)
        facts = features(notes, reading, seats, moves, np.array([play.misses]))
        return notes, reading, moves, scores(brain["chooser"], facts)

    def _allowed(
        self, view: View, play: PublicPlay, notes: Notes, reading: Reading, seats: Seating
    ) -> Options:
        misses, idle_asks = play.misses, play.idle_asks
        pressed = is_pressed(view.players, np.array([misses]), np.array([idle_asks]))
        nameable = worth_naming(notes, reading.seat, reading.hand)
        moves = options(notes, reading, seats, nameable, pressed)
        # A table withholds the claims that have been left to a person.
        claimable = np.array([family in view.claimable for family in view.rules.deck.cards_of])
        moves = moves.only(claimable[moves.family] | (moves.kind != CLAIM))
        claims = moves.kind == CLAIM
        sure = claims & seats.sure_claim[moves.family, 0]
        # A person can't know that a claim is being held back, and would waste asks on the family.
        if sure.any() and (self._human_partner or idle_asks >= IDLE_ASKS):
            return moves.only(sure)
        if view.rules.ending == "majority" and sure.any() and _would_win(view, seats):
            return moves.only(sure)
        if view.rules.after_claim == "team":
            heir = better_placed(notes, reading, seats)
            if heir is not None and sure.any():
                return moves.only(sure)  # which earns the right to pass
            if heir is not None and Pass(heir) in view.legal_moves:
                return Options(*np.array([[0], [0], [0], [heir], [PASS]]))
        if idle_asks >= STALL_LIMIT // 2 and view.claimable:
            in_play = reading.possible.any(axis=(1, 2, 3))
            family = np.where(in_play, seats.claim_chance[:, 0], -1).argmax()
            return Options(*np.array([[0], [family], [0], [view.turn], [CLAIM]]))
        asks = moves.kind == ASK
        patience = min(_IDLE_ASKS_BEFORE_FOCUS, _FOCUS_BUDGET // len(view.open_families))
        if idle_asks >= patience and asks.any():
            # On a big deck, hundreds of known cards can go back and forth with nothing finished.
            held = reading.hand.sum(axis=(1, 2))[moves.family]
            longest = moves.family[(held * asks).argmax()]
            return moves.only(asks & (moves.family == longest))
        forced = misses >= MISSES_BEFORE_FORCED
        if self._human_partner and seats.rivals.any() and not forced:
            if claims.all():
                moves = options(notes, reading, seats, nameable, ~pressed)
            return moves.only(moves.kind != CLAIM)
        return moves

    def _spelled_out(
        self, view: View, notes: Notes, reading: Reading, moves: Options, best: int
    ) -> Iterator[list[Move]]:
        """For each option: the move that it names, and then any others that are as good.

        Counting deals is slow, so a guess is placed roughly unless it is the `best` option.
        """
        marks = likeness(notes, view.turn, slice(None), slice(None))[..., 0].tolist()
        held = reading.hand[..., 0].tolist()
        for number, (_, family, card, target, kind) in enumerate(np.column_stack(moves).tolist()):
            if kind == PASS:
                yield [Pass(target)]
            elif kind == CLAIM:
                yield [self._claim(view, notes, reading, family, roughly=number != best)]
            else:
                cards, mark = view.rules.deck.families[family].cards, marks[family]
                lacked = (n for n in range(len(cards)) if n != card and not held[family][n])
                alike = (n for n in lacked if mark[n] == mark[card])
                yield [Ask(target, cards[n].id) for n in (card, *alike)]

    def _claim(
        self, view: View, notes: Notes, reading: Reading, number: int, *, roughly: bool
    ) -> Claim:
        deck, team = view.rules.deck, team_of(view.turn)
        family = deck.families[number].id
        sure = reading.placed[number, :, team::2].any(axis=1).all()
        if sure or roughly or sum(view.hand_sizes) - reading.placed.sum() > _MOST_CARDS_TO_COUNT:
            holders = team + 2 * reading.chance[number, :, team::2, 0].argmax(axis=1)
            return Claim(family, dict(zip(deck.cards_of[family], holders.tolist(), strict=True)))
        # People's asks are not signals, so none is trusted here when a person is a partner.
        leanings = None
        if not self._human_partner or view.rules.ask_own:
            leaning = np.where(notes.may > 0, notes.may, 1)  # under 1 where it would be a bluff
            leaning = leaning if self._human_partner else leaning * reading.leaning
            rows = ((*row, 1.0) for row in leaning.reshape(-1, view.players).tolist())
            leanings = dict(zip(deck.card_ids, rows, strict=True))
        evidence = self._evidence[view.turn] = self._evidence.get(view.turn) or Evidence(view)
        return CardBeliefs(view, evidence).likeliest_claim(view.turn, family, leanings)


def _would_win(view: View, seats: Seating) -> bool:
    """Whether the claims that it is sure of would give its team a majority."""
    rules = view.rules
    sure = compress(rules.deck.cards_of, seats.sure_claim[:, 0])
    return view.scores[view.turn] + sum(map(rules.points, sure)) >= rules.majority
