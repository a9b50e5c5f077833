"""What a player can look up at the prompt without moving."""

from collections.abc import Callable

from gofish.bots.bot import honest_asks
from gofish.engine.events import AskEvent, FoulEvent
from gofish.engine.moves import Ask
from gofish.engine.view import View
from gofish.table import showing
from gofish.terminal.seen import SeenTable
from gofish.terminal.summary import hand_lines, has_expert_partner, score_lines, told
from gofish.text.cards import card_label, family_label, unit_of, worded_deck
from gofish.text.explain import explain
from gofish.text.keywords import keyword
from gofish.text.lexicon import split_words
from gofish.text.messages import Language, Message
from gofish.text.vocabulary import short_card


def command_in(typed: str, language: Language) -> str | None:
    """One of `COMMANDS`, or step or quit."""
    return keyword(split_words(typed), [*COMMANDS, "step", "quit"], language)


def example_ask(table: SeenTable, view: View) -> str:
    """Something that this seat could type now, if it has an ask."""
    deck, say = view.rules.deck, table.language.say
    asks = honest_asks(view)
    if not asks:
        return ""
    ask = asks[0]
    if ask.what in deck.family_of:
        card = deck.card(ask.what)
        what = say(short_card(card)).lower() if card.suit else card_label(deck, ask.what)
    else:
        family = worded_deck(deck).family(ask.what)
        what = family.plural if family.plural and " " not in say(family.plural) else family.name
    if any(move.target != ask.target for move in asks):
        return Message("typing-example-ask", target=table.names[ask.target], what=what)
    is_command = command_in(say(what), table.language)
    return Message("typing-example-ask-for", what=what) if is_command else what


def ask_for_a_partner(view: View) -> str:
    """It takes an example's place, because any example would do the sum."""
    if (total := view.rules.deck.partners_make) is None:
        return Message("terminal-ask-partner")
    return Message("terminal-ask-sum", total=str(total))


def _help(table: SeenTable, view: View) -> list[str]:
    lines: list[str] = [Message("terminal-help-ask")]
    if view.rules.pair_with == "partner":
        lines.append(ask_for_a_partner(view))
    elif example := example_ask(table, view):
        lines.append(Message("terminal-help-example", example=example))
    if view.rules.teams:
        one, other = (Message(f"typing-example-name-{number}") for number in (1, 2))
        claim = Message("typing-example-claim", one=one, other=other)
        passes_on = view.rules.after_claim == "team"
        lines += [
            Message("terminal-help-claim"),
            Message("terminal-help-claim-in-full", example=claim),
            Message("terminal-help-pass-on" if passes_on else "terminal-help-pass"),
        ]
    commands = "hand", "score", "last", "history", "hint", "clues", "rules"
    return [
        *lines,
        *(Message(f"terminal-command-{command}") for command in commands),
        *[Message("step-help")] * table.may_step,
        *table.own_help,
    ]


def _rules(table: SeenTable, view: View) -> list[str]:
    return [
        Message("terminal-title", title=table.title),
        *(
            Message("terminal-rules-section", heading=heading, sentences=list(sentences))
            for heading, sentences in explain(view.rules, view.players)
        ),
        *(_signal(view) if has_expert_partner(table, view) else ()),
    ]


def _signal(view: View) -> list[str]:
    parts, unit = ("rule", "example", "yours", "claims"), unit_of(view.rules.deck)
    lines = [Message(f"signal-{part}", unit=unit) for part in parts]
    return [Message("terminal-rules-section", heading=Message("signal-title"), sentences=lines)]


def _hand(table: SeenTable, view: View) -> list[str]:
    return [Message("terminal-no-hand-showing")] if view.seat is None else hand_lines(view)


def _last(table: SeenTable, view: View) -> list[str]:
    if showing.asks_kept(table.settings) == 0 and not view.over:
        return [Message("setting-history-none-rule")]
    recent = view.since_last_ask()
    asked = isinstance(recent.events[0], AskEvent | FoulEvent)
    return told(table, recent) if asked else [Message("terminal-nobody-asked")]


def _history(table: SeenTable, view: View) -> list[str]:
    kept = None if view.over else showing.asks_kept(table.settings)
    if kept == 0:
        return _last(table, view)
    if kept == 1:
        return [Message("terminal-only-latest"), *_last(table, view)]
    if kept == 2:
        return [Message("setting-history-two-rule"), *told(table, view.since_last_ask(kept))]
    return told(table, view) or [Message("terminal-nobody-asked")]


def _why_no_hints(table: SeenTable) -> list[str]:
    if table.allows_hints:
        return []
    if not table.settings["hints"]:
        return [Message("terminal-no-hints")]
    if table.settings["history"] != "last":
        return [Message("setting-history-hints-need-all")]
    return [Message("terminal-no-hints-without-history")]


def _hint(table: SeenTable, view: View) -> list[str]:
    from gofish.coach import hint
    from gofish.coach.uncounted import uncounted

    if refusal := _why_no_hints(table):
        return refusal
    advice = hint(view, table.names)
    advice = uncounted(advice) if table.settings["hidden_counts"] else advice
    if advice and isinstance(ask := advice.move, Ask) and view.rules.pair_with == "partner":
        # It names the card in the hand, and leaves the partner to be worked out.
        held = view.rules.needed_for(ask.what)
        if held in map(view.rules.deck.family_of.get, view.hand):
            card, target = family_label(view.rules.deck, held), table.names[ask.target]
            return [Message("terminal-hint-partner", target=target, card=card)]
    return [advice.text if advice else Message("terminal-nothing-to-do")]


def _clues(table: SeenTable, view: View) -> list[str]:
    from gofish.coach import memory_aid

    return _why_no_hints(table) or memory_aid(view, table.names).lines()


COMMANDS: dict[str, Callable[[SeenTable, View], list[str]]] = {
    "help": _help,
    "rules": _rules,
    "hand": _hand,
    "last": _last,
    "history": _history,
    "score": score_lines,
    "hint": _hint,
    "clues": _clues,
}
