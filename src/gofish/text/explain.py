"""The rules of one particular table, in plain words."""

from typing import NamedTuple

from gofish.engine.presets import CLAIM_RULES, PARTNERS_GAME, PARTNERS_HAND, PRESETS
from gofish.engine.rules import OPTIONS, STALL_LIMIT, TOURNAMENT_POINTS, Rules
from gofish.text.cards import deck_name, family_label, family_name, unit_of
from gofish.text.messages import Message


class Section(NamedTuple):
    heading: str
    sentences: list[str]


def title(rules: Rules, chosen: object = None) -> str:
    """The name of the preset that was `chosen`, or else the nearest, and how these rules stray."""

    def differences(name: str) -> list[str]:
        preset = Rules.preset(name)
        changed = [each for each in OPTIONS if getattr(rules, each) != getattr(preset, each)]
        # Two players are given a pond that they didn't ask for.
        given_pond = not preset.pond and {"pond", "hand_size"} <= set(changed)
        unasked = ["pond", "hand_size"] if given_pond else []
        # And a game of partners deals fewer where it must.
        if rules.pair_with == preset.pair_with == "partner" and rules.hand_size is None:
            unasked = ["hand_size"]
        return [each for each in changed if each not in unasked]

    def distance(name: str) -> tuple[bool, bool, int]:
        return bool(differences(name)), name != chosen, len(differences(name))

    nearest = min(PRESETS, key=distance)
    game, changed = PRESETS[nearest].title, differences(nearest)
    if "deck" not in changed:
        return Message("rule-title-house", game=game) if changed else game
    deck = deck_name(rules.deck)
    if (
        nearest == PARTNERS_GAME
        and rules.deck.partners_make != Rules.preset(nearest).deck.partners_make
    ):
        game = Message("partners-game")
    return Message(
        "rule-title-deck-house" if changed[1:] else "rule-title-deck", game=game, deck=deck
    )


def explain(rules: Rules, players: int | None = None) -> list[Section]:
    """How to play, for a table of that size or else of any."""
    played = rules if players is None else rules.for_players(players)
    if played.teams:
        sections = _team_game(played, players)
    else:
        sections = [
            Section(Message("rule-heading-aim"), [_aim(played)]),
            Section(Message("rule-heading-deal"), _deal(played, players)),
            Section(Message("rule-heading-turn"), _turn(played)),
            Section(Message("rule-heading-books"), _books(played)),
            Section(Message("rule-heading-end"), _end(played)),
        ]
    if notes := oddities(rules, players):
        sections.append(Section(Message("rule-heading-oddities"), notes))
    return sections


def aim(rules: Rules, players: int) -> list[str]:
    """What to play for, and who wins."""
    played = rules.for_players(players)
    return (
        _team_game(played, players)[0].sentences if played.teams else [_aim(played), _wins(played)]
    )


def oddities(rules: Rules, players: int | None = None) -> list[str]:
    """What may surprise people about a legal combination."""
    notes: list[str] = []
    deck = rules.deck
    played = rules if players is None else rules.for_players(players)
    if played.pond and not rules.pond:
        notes.append(Message("rule-odd-two-players", count=played.deal_size(2)))
    if rules.hand_size and not played.hand_size and players:
        count = played.deal_size(players)
        notes.append(Message("rule-odd-fewer-dealt", usual=PARTNERS_HAND, count=count))
    if rules.scoring == "tournament":
        scoring = [family_name(deck, rank) for rank in TOURNAMENT_POINTS if rank in deck.cards_of]
        if len(scoring) < len(TOURNAMENT_POINTS):
            notes.append(Message("rule-odd-few-score", families=scoring))
    if rules.ask_for == "card" and any(
        len({card.label for card in family.cards}) < deck.family_size for family in deck.families
    ):
        notes.append(Message("rule-odd-alike"))
    if rules.ending == "first-out" and rules.cards_per_book == 2:
        notes.append(Message("rule-odd-pairs-end-soon"))
    elif rules.ending == "first-out" and rules.hand_size and rules.hand_size <= 2:
        notes.append(Message("rule-odd-small-hands"))
    if played.pond and rules.ending == "first-out" and rules.refill == "one":
        notes.append(Message("rule-odd-no-refill"))
    if not played.pond and (not rules.lucky_draw or rules.refill == "one"):
        notes.append(Message("rule-odd-no-draws"))
    if not rules.must_hold and rules.wrong_ask == "lose-turn":
        notes.append(Message("rule-odd-no-fouls"))
    if rules.tie_break == "most-cards" and rules.ending == "all-books" and not rules.jokers:
        notes.append(Message("rule-odd-ties-shared"))
    if not rules.teams and any(getattr(rules, name) == it for name, it in CLAIM_RULES.items()):
        notes.append(Message("rule-odd-no-claims"))
    return notes


def _aim(rules: Rules) -> str:
    if rules.pair_with == "partner":
        deck, total = rules.deck, rules.deck.partners_make
        first, second = (family_label(deck, each) for each in next(iter(deck.partner_of.items())))
        if total is None:
            return Message("rule-aim-partners", first=first, second=second)
        return Message("rule-aim-sum", first=first, second=second, total=str(total))
    if rules.cards_per_book == 2:
        return Message("rule-aim-pairs", unit=unit_of(rules.deck))
    return Message("rule-aim", unit=unit_of(rules.deck), count=rules.cards_per_book)


def _deal(rules: Rules, players: int | None) -> list[str]:
    name, count = deck_name(rules.deck), len(rules.deck.card_ids)
    deck = Message("rule-deck-with-jokers" if rules.jokers else "rule-deck", deck=name, count=count)
    if not rules.pond:
        two = [] if players else [Message("rule-deal-two-players")]
        return [deck, Message("rule-deal-all"), *two]
    if players or rules.hand_size:
        return [deck, Message("rule-deal", count=rules.deal_size(players or 2))]
    return [deck, Message("rule-deal-usual")]


def _turn(rules: Rules) -> list[str]:
    partners = rules.pair_with == "partner"
    hit = Message("rule-hit-one" if partners else "rule-hit")
    if rules.ask_for == "card":
        hit = Message("rule-hit-card")
    if not rules.pond:
        miss = [Message(f"rule-miss-{rules.after_miss}")]
    else:
        miss = [
            Message(f"rule-fish-{rules.after_miss}"),
            Message("rule-lucky-draw" if rules.lucky_draw else "rule-no-lucky-draw"),
        ]
    if rules.must_hold and rules.wrong_ask == "lose-turn":
        unit = unit_of(rules.deck)
        miss.append(Message("rule-foul-partner") if partners else Message("rule-foul", unit=unit))
    return [_ask(rules), hit, *miss]


def _ask(rules: Rules) -> str:
    unit = unit_of(rules.deck)
    if rules.ask_for == "card":
        return Message("rule-ask-card", unit=unit)
    if rules.pair_with == "same" or not rules.must_hold:
        return Message("rule-ask-held" if rules.must_hold else "rule-ask-any", unit=unit)
    if (total := rules.deck.partners_make) is None:
        return Message("rule-ask-partner")
    return Message("rule-ask-sum", total=str(total))


def _books(rules: Rules) -> list[str]:
    sentences: list[str] = [Message("rule-lay")]
    if rules.book_size and rules.pair_with == "same" and rules.deck.family_size > 2:
        sentences.append(Message("rule-third-card"))
    if rules.jokers:
        sentences += [Message("rule-jokers"), Message("rule-spares"), Message("rule-only-jokers")]
    if rules.ending == "all-books" or (rules.pond and rules.ending == "pond-and-hand"):
        if rules.pond:
            sentences.append(Message(f"rule-refill-{rules.refill}"))
        if rules.ending == "all-books":
            sentences.append(Message("rule-sit-out"))
    return sentences


def _wins(rules: Rules) -> str:
    return Message("rule-most-books" if rules.scoring == "books" else "rule-most-points")


def _end(rules: Rules) -> list[str]:
    ending = "without-pond" if rules.ending == "pond-and-hand" and not rules.pond else rules.ending
    return [
        Message(f"rule-ending-{ending}"),
        _wins(rules),
        Message(f"rule-tie-{rules.tie_break}"),
        Message("rule-stall", asks=STALL_LIMIT),
    ]


def _team_game(rules: Rules, players: int | None) -> list[Section]:
    deck, unit = rules.deck, unit_of(rules.deck)
    cards, families = len(deck.card_ids), len(deck.families)
    purpose: list[str] = [
        Message("rule-teams", count=players // 2) if players else Message("rule-teams-any-size"),
        Message("rule-teams-aim-points")
        if rules.scoring == "high-double"
        else Message(
            "rule-teams-aim", cards=cards, families=families, unit=unit, count=deck.family_size
        ),
    ]
    if unit == "half-suit" and "7C" not in deck.family_of:
        purpose.append(Message("rule-half-suits-no-sevens"))
    elif unit == "half-suit":
        eights = "eights" in deck.cards_of
        purpose.append(Message("rule-half-suits-with-eights" if eights else "rule-half-suits"))
    asking: list[str] = [
        Message("rule-teams-ask", unit=unit),
        Message("rule-teams-answer"),
        *([Message("rule-teams-bluff")] if rules.ask_own else []),
        Message("rule-teammates"),
    ]
    claiming: list[str] = [
        Message(f"rule-claim-{rules.claim_when}", unit=unit),
        Message("rule-claim-scores"),
        Message(f"rule-misplaced-{rules.misplaced_claim}"),
        Message("rule-claim-shown" if rules.after_claim == "stay" else "rule-claim-moves-turn"),
    ]
    running_out: list[str] = [
        Message("rule-pass"),
        Message("rule-claim-the-rest"),
        Message("rule-teams-end-majority", needed=rules.majority, all=rules.all_points)
        if rules.ending == "majority"
        else Message("rule-teams-end"),
        Message("rule-stall", asks=STALL_LIMIT),
    ]
    return [
        Section(Message("rule-heading-aim"), purpose),
        Section(Message("rule-heading-asking"), asking),
        Section(Message("rule-heading-claiming"), claiming),
        Section(Message("rule-heading-running-out"), running_out),
    ]
