"""Every deal that fits what a puzzle shows, found by trying them all and undoing the clues.

It shares nothing with the code that it checks. A deal is a tuple of hands, with the pond last. A
hand is a sorted tuple of cards or, where asks are by family, of their families.
"""

from collections import Counter
from functools import cache
from itertools import combinations

from gofish.coach.puzzles.steps import AtMost, OneOf
from gofish.coach.reasons import HasCards, Holds, Lacks, Own
from gofish.engine.events import AskEvent, BookEvent, DrawEvent


def every_deal(shown, whole_deck=True):
    """Those that fit your hand and the sizes of the rest. Otherwise only the cards on show."""
    view, deck = shown.view, shown.view.rules.deck
    families = view.open_families if whole_deck else shown.families
    cards = [card for family in families for card in deck.cards_of[family]]
    name = str if view.rules.teams else deck.family_of.get
    own = tuple(sorted(name(card) for card in cards if card in view.hand))
    rest = tuple(sorted(name(card) for card in cards if card not in view.hand))
    sizes = [*view.hand_sizes, view.pond_size]
    del sizes[view.seat]
    deals = [(*each[: view.seat], own, *each[view.seat :]) for each in _shares(rest, tuple(sizes))]
    return [deal for deal in deals if view.rules.teams or not _has_a_book(deal, deck)]


@cache
def _shares(cards, sizes):
    if len(cards) > sum(sizes):
        return []
    if not sizes:
        return [()]
    hands = {hand for size in range(sizes[0] + 1) for hand in combinations(cards, size)}
    return [(hand, *more) for hand in hands for more in _shares(_less(cards, hand), sizes[1:])]


def fitting(deals, rules, events):
    if rules.teams:
        return [deal for deal in deals if _could_follow_named_asks(deal, rules, events)]

    @cache
    def could_follow(deal, count):
        earlier = _before(deal, rules, events[:count]) if count else None
        return earlier is None or any(could_follow(each, count - 1) for each in earlier)

    return [deal for deal in deals if could_follow(deal, len(events))]


def is_true(fact, deal):
    hand = deal[fact.seat]
    match fact:
        case Holds():
            return hand.count(fact.family) >= fact.count
        case Own():
            return hand.count(fact.family) == fact.count
        case AtMost():
            return hand.count(fact.family) <= fact.most
        case HasCards():
            return all(card in hand for card in fact.cards)
        case OneOf():
            return any(card in hand for card in fact.cards)
        case Lacks():
            return fact.what not in hand
    raise AssertionError(fact)


def _could_follow_named_asks(deal, rules, asks):
    at = {card: seat for seat, hand in enumerate(deal) for card in hand}
    for ask in reversed(asks):
        if ask.cards:
            if at[ask.what] != ask.seat:
                return False
            at[ask.what] = ask.target
        elif at[ask.what] == ask.target or (at[ask.what] == ask.seat and not rules.ask_own):
            return False
        if ask.seat not in map(at.get, rules.deck.cards_of[rules.deck.family_of[ask.what]]):
            return False
    return True


def _before(deal, rules, events):
    """The deals from which the last event leads to this one."""
    event, deck, pond = events[-1], rules.deck, len(deal) - 1
    if isinstance(event, BookEvent):
        book = (event.family,) * deck.family_size
        return [tuple(_plus(h, book) if s == event.seat else h for s, h in enumerate(deal))]
    if isinstance(event, DrawEvent):
        hand = deal[event.seat]
        draws = set(combinations(hand, event.count))
        if event.cards:
            draws &= {tuple(sorted(map(deck.family_of.get, event.cards)))}
        elif event.reason == "fish":
            draws -= {(events[-2].what,)}
        if event.reason == "refill":
            draws &= {hand}
        return [_moved(deal, draw, event.seat, pond) for draw in draws]
    if isinstance(event, AskEvent):
        won = (event.what,) * len(event.cards)
        if event.what in deal[event.target] or deal[event.seat].count(event.what) <= len(won):
            return []
        deal = _moved(deal, won, event.seat, event.target)
        return [] if _has_a_book(deal, deck) else [deal]
    return [deal]


def _has_a_book(deal, deck):
    return any(deck.family_size in Counter(hand).values() for hand in deal[:-1])


def _moved(deal, cards, source, destination):
    hands = list(deal)
    hands[source] = _less(hands[source], cards)
    hands[destination] = _plus(hands[destination], cards)
    return tuple(hands)


def _plus(hand, cards):
    return tuple(sorted(hand + cards))


def _less(hand, cards):
    return tuple(sorted((Counter(hand) - Counter(cards)).elements()))
