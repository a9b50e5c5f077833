"""Typed words into moves. Every reading is tried, and if two fit equally well, neither is taken."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple, NoReturn

from gofish.engine.errors import ParseError
from gofish.engine.moves import Ask, Claim, Move, Pass
from gofish.engine.values import shown
from gofish.engine.view import View
from gofish.text.cards import card_name, family_name, unit_of
from gofish.text.keywords import after, count_leading, count_trailing, fillers, keyword, phrase_ends
from gofish.text.lexicon import Fit, Lexicon, Match, Words, fold, split_words
from gofish.text.lexicons import card_lexicon, claim_lexicon, family_lexicon, player_lexicon
from gofish.text.messages import ENGLISH, Language, Message, language_named, language_tags
from gofish.text.naming import MAX_NAME, printable, unnamed_player
from gofish.text.parse_claim import ClaimDraft, read_claim
from gofish.text.unspaced import joined

MAX_TYPED = 400
_MOST_LISTED = 6
_MOST_WORDS_IN_A_NAME = MAX_NAME  # without spaces, each letter is one


class _Reading(NamedTuple):
    closeness: tuple[bool, Fit]
    target: int | None
    what: str


def parse_move(
    text: str, view: View, names: Sequence[str] | None = None, language: str | None = None
) -> Move:
    """The one move that the words can mean, or a ParseError that says what is unclear.

    With a `language`, such as "fr", its words are read as well as English, and errors are in it.
    Whether the move is allowed is for the game to say.
    """
    if language is None:
        return _whole_move(text, view, names, ENGLISH)
    chosen = choose_language(language)
    try:
        return _whole_move(text, view, names, chosen)
    except ParseError as error:
        raise ParseError(error.code, chosen.say(error.message)) from None


def choose_language(tag: str) -> Language:
    if language := language_named(tag, any_script=True):
        return language
    known = ", ".join(language_tags())
    raise ParseError(
        "unknown-language", f"There is no language called {shown(tag)}. The languages are: {known}."
    )


def _whole_move(text: str, view: View, names: Sequence[str] | None, language: Language) -> Move:
    move = parse_move_or_draft(text, view, names, language)
    if not isinstance(move, ClaimDraft):
        return move
    if move.family is None:
        unit = unit_of(view.rules.deck)
        raise ParseError("claim-incomplete", Message("typing-claim-what", unit=unit))
    if missing := move.missing(view):
        cards = [card_name(view.rules.deck, card) for card in missing]
        raise ParseError("claim-incomplete", Message("typing-claim-who", cards=cards))
    return Claim(move.family, move.holders)


def parse_move_or_draft(
    text: str, view: View, names: Sequence[str] | None = None, language: Language = ENGLISH
) -> Ask | Pass | ClaimDraft:
    """As `parse_move`, but a claim may be left unfinished, and errors are left as messages."""
    names = list(map(unnamed_player, range(view.players))) if names is None else names
    if len(names) != view.players:
        raise ParseError("bad-names", f"There are {view.players} players but {len(names)} names.")
    if len(text) > MAX_TYPED:
        raise ParseError("too-long", Message("typing-too-long", count=MAX_TYPED))
    names = [printable(name) for name in names]
    words = split_words(text)
    if not words:
        raise ParseError("empty", Message("typing-empty"))
    reader = _Reader(view, names, language)
    if view.rules.teams and not reader.starts_with_a_name(words):
        if (rest := after("claim", words, language)) is not None:
            return read_claim(rest, view, names, language)
        if (rest := after("pass", words, language)) is not None:
            return reader.read_pass(rest)
    return reader.read_ask(words)


class _Reader:
    def __init__(self, view: View, names: Sequence[str], language: Language) -> None:
        self._view, self._names, self._language = view, names, language
        self._deck, self._by_card = view.rules.deck, view.rules.ask_for == "card"
        self._players = player_lexicon(names, language)
        self._openings = fillers(language, "openings")
        self._lead_ins = fillers(language, "openings", "lead-ins")
        self._closings = fillers(language, "closings")

    def starts_with_a_name(self, words: Words) -> bool:
        return any(self._players.find(words[:stop]).meanings for stop in phrase_ends(words, 1))

    def read_pass(self, words: Words) -> Pass:
        seats: Sequence[int] = self._players.find(words).meanings
        if not seats and (rest := after("to", words, self._language)):
            seats = self._players.find(rest).meanings
        if not words:
            seats = [move.target for move in self._view.legal_moves if isinstance(move, Pass)]
            if not seats:
                earned = self._view.rules.after_claim == "team"
                why = Message("typing-cannot-pass-yet" if earned else "typing-cannot-pass")
                raise ParseError("cannot-pass", why)
        if not seats:
            typed = shown(joined(words))
            raise ParseError("unknown-player", Message("typing-unknown-player", typed=typed))
        if len(seats) > 1:
            names = [self._names[seat] for seat in seats]
            raise ParseError("no-target", Message("typing-pass-to-whom", names=names))
        return Pass(seats[0])

    def read_ask(self, words: Words) -> Ask:
        readings = list(self._readings(words, self._lexicon(of_cards=self._by_card)))
        if not readings:
            self._explain_failure(words)
        readings = [each for each in readings if each.target != self._view.seat] or readings
        best = max(reading.closeness for reading in readings)
        closest = [(target, what) for closeness, target, what in readings if closeness == best]
        targets = self._possible_targets()
        only_target = targets[0] if len(targets) == 1 else None
        addressed = {what for target, what in closest if target is not None}
        asks = list(
            dict.fromkeys(
                (only_target if target is None else target, what)
                for target, what in closest
                if target is not None or what not in addressed
            )
        )
        if len(asks) > 1:
            raise ParseError("ambiguous", self._which_of(asks))
        target, what = asks[0]
        if target is None:
            names = [self._names[seat] for seat in targets]
            question = Message("typing-ask-whom", what=self._named(what), names=names)
            raise ParseError("no-target", question)
        return Ask(target, what)

    def _which_of(self, asks: list[tuple[int | None, str]]) -> str:
        one_target = len({target for target, _ in asks}) == 1
        options = [
            self._named(what)
            if one_target or target is None
            else Message("talk-move-ask", target=self._names[target], what=self._named(what))
            for target, what in asks[:_MOST_LISTED]
        ]
        more = [Message("typing-others")] if len(asks) > _MOST_LISTED else []
        return Message("typing-which-ask", options=options + more)

    def _named(self, what: str) -> str:
        return (card_name if self._by_card else family_name)(self._deck, what)

    def _lexicon(self, *, of_cards: bool) -> Lexicon[str]:
        return (card_lexicon if of_cards else family_lexicon)(self._deck, self._language)

    def _possible_targets(self) -> list[int]:
        view = self._view
        moves = [move for move in view.legal_moves if isinstance(move, Ask)] or view.legal_moves
        if moves:
            return list(dict.fromkeys(move.target for move in moves))
        return [seat for seat in range(view.players) if seat != view.seat]

    def _readings(self, words: Words, wanted: Lexicon[str]) -> Iterator[_Reading]:
        for target, rest in self._addressings(words):
            match = self._find_wanted(rest, wanted)
            yield from (_Reading(match.closeness, target, what) for what in match.meanings)

    def _addressings(self, words: Words) -> Iterator[tuple[int | None, Words]]:
        """Each way to take a name off the front or the back, with the words that remain."""
        find = self._players.find
        yield None, words
        for start in range(count_leading(words, self._openings) + 1):
            for stop in range(start + 1, min(len(words), start + _MOST_WORDS_IN_A_NAME) + 1):
                yield from ((seat, words[stop:]) for seat in find(words[start:stop]).meanings)
        for spare in range(count_trailing(words, self._closings) + 1):
            stop = len(words) - spare
            for start in range(max(1, stop - _MOST_WORDS_IN_A_NAME), stop):
                for seat in find(words[start:stop]).meanings:
                    is_from = keyword(words[start - 1 : start], ["from"], self._language)
                    yield seat, words[: start - 1] if is_from else words[:start]

    def _find_wanted(self, words: Words, wanted: Lexicon[str]) -> Match[str]:
        """Drop as few polite words as it takes: a deck's own words may be "the" or "please"."""
        question = {fold(word) for word in split_words(self._deck.question or "")}
        phrases = (
            words[start : len(words) - spare]
            for start in range(count_leading(words, self._lead_ins | question) + 1)
            for spare in range(count_trailing(words, self._closings | question) + 1)
        )
        matches = map(wanted.find, chain(self._in_the_question(words), phrases))
        return max(matches, key=lambda match: match.closeness)

    def _in_the_question(self, words: Words) -> list[Words]:
        """What stands in its gap, if the words are the whole question as the table puts it."""
        question = self._deck.question or self._language.say(Message("dialogue-question"))
        opening, _, closing = map(split_words, question.partition("{}"))
        words, opening, closing = (tuple(filter(fold, each)) for each in (words, opening, closing))
        gap = words[len(opening) : len(words) - len(closing)]
        return [gap] if opening + gap + closing == words else []

    def _explain_failure(self, words: Words) -> NoReturn:
        view, deck, names, language = self._view, self._deck, self._names, self._language
        if reading := next(self._readings(words, self._lexicon(of_cards=not self._by_card)), None):
            if self._by_card:
                cards = deck.cards_of[reading.what]
                barred = () if view.rules.ask_own else view.hand
                lacking = [card for card in cards if card not in barred] or cards
                options = [card_name(deck, card) for card in lacking]
                raise ParseError("ask-for-card", Message("typing-name-one-card", cards=options))
            family = family_name(deck, deck.family_of[reading.what])
            raise ParseError("ask-for-family", Message("typing-name-a-family", family=family))
        jokers = (after("joker", words[start:], language) for start in range(len(words)))
        if view.rules.jokers and any(rest is not None for rest in jokers):
            raise ParseError("ask-for-joker", Message("typing-wild-joker"))
        target, rest = min(self._addressings(words), key=lambda pair: len(pair[1]))
        rest = rest[count_leading(rest, self._lead_ins) :]
        if target is not None and not rest:
            raise ParseError("no-card", Message("typing-ask-for-what", target=names[target]))
        if self._by_card and any(
            family.cards[0].suit and claim_lexicon(deck, family.id, language).find(rest).meanings
            for family in deck.families
        ):
            example = Message("typing-example-seven-of-hearts")
            raise ParseError("ask-for-card", Message("typing-rank-and-suit", example=example))
        wanted = self._lexicon(of_cards=self._by_card)
        for stop in phrase_ends(rest, 1) if target is None else ():
            if not self._find_wanted(rest[stop:], wanted).meanings:
                continue
            if wanted.find(rest[:stop]).meanings:
                raise ParseError("ambiguous", Message("typing-two-things"))
            whom = [names[seat] for seat in self._possible_targets()]
            unclear = Message("typing-unclear-player", typed=shown(joined(rest[:stop])), names=whom)
            raise ParseError("unknown-player", unclear)
        typed = shown(joined(rest or words))
        raise ParseError("unknown-card", Message("typing-unknown-card", typed=typed))
