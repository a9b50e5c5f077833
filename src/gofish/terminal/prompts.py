"""Asking a person for a move, and obeying the commands that they may type in its place."""

from gofish.engine.errors import GoFishError
from gofish.engine.moves import Pass
from gofish.engine.view import View
from gofish.terminal.commands import COMMANDS, ask_for_a_partner, command_in, example_ask
from gofish.terminal.practice import family_called_for, left_to_claim
from gofish.terminal.screen import Screen
from gofish.terminal.seen import SeenTable
from gofish.text.cards import card_label
from gofish.text.keywords import after, keyword
from gofish.text.lexicon import fold, split_words
from gofish.text.messages import Message, sentences
from gofish.text.unspaced import joined

_NOT_UNDERSTOOD = ("unknown-card", "unknown-player", "unclear-claim", "too-long")


class Quit(Exception):
    pass


class MovedOn(Exception):
    """Play has gone on without the move that was being asked for."""


def why_not(error: GoFishError) -> str:
    """Words that weren't understood may have been meant as a command, or as no move at all."""
    if error.code in _NOT_UNDERSTOOD:
        return sentences([error.message, Message("terminal-try-help")])
    return error.message


class Prompts:
    def __init__(self, table: SeenTable, screen: Screen) -> None:
        self._table, self._screen = table, screen
        self._shown_example = False

    def for_turn(self, view: View) -> str:
        return sentences([self._what_to_do(view), *left_to_claim(self._table, view)])

    def _what_to_do(self, view: View) -> str:
        table = self._table
        turn = table.narrator(view.seat).turn(view).text
        if not view.legal_moves:
            return sentences([turn, Message("terminal-must-claim")])
        if isinstance(view.legal_moves[-1], Pass):
            return sentences([turn, self._how_to_pass(view)])
        if view.rules.pair_with == "partner" and not table.settings["silent"]:
            return sentences([turn, ask_for_a_partner(view)])
        if self._shown_example or table.settings["silent"]:
            return sentences([turn, Message("terminal-ask-or-claim")]) if view.rules.teams else turn
        self._shown_example = True
        return sentences([turn, Message("terminal-first-ask", example=example_ask(table, view))])

    def _how_to_pass(self, view: View) -> str:
        passes = [move for move in view.legal_moves if isinstance(move, Pass)]
        names = [self._table.names[move.target] for move in passes]
        example = Message("typing-example-pass", target=names[0])
        if len(passes) < len(view.legal_moves):
            return Message("terminal-may-pass", names=names, example=example)
        if view.claimable:
            return Message("terminal-claim-or-pass", names=names, example=example)
        return Message("terminal-must-pass", names=names, example=example)

    def obey(self, typed: str, view: View) -> bool:
        """Whether it was a command. After one that lets play go on, it raises MovedOn."""
        language, deck = self._table.language, view.rules.deck
        command = command_in(typed, language)
        if command == "quit":
            raise Quit
        word = joined(split_words(typed))
        labels = (language.say(card_label(deck, card, exact=False)) for card in deck.card_ids)
        is_card = (fold(word) or word) in (fold(each) or each for each in labels)
        try:
            self._practise(typed, command, is_card, view)
        except GoFishError as error:
            self._screen.tell(error.message)
            return True
        if command not in COMMANDS:
            return False
        self._screen.tell(*COMMANDS[command](self._table, view))
        if is_card:
            example = Message("typing-example-ask-for", what=word)
            self._screen.tell(Message("terminal-also-a-card", word=word, example=example))
        return True

    def _practise(self, typed: str, command: str | None, is_card: bool, view: View) -> None:
        table = self._table
        if command == "step" and not (is_card and view.legal_moves):
            table.switch_stepping()
            self._screen.tell(Message("step-on" if table.settings["stepping"] else "step-off"))
            raise MovedOn
        is_early = table.offers_checks and view.seat == view.turn
        if is_early and not is_card and keyword(split_words(typed), ["check"], table.language):
            raise GoFishError("not-allowed", Message("check-own-turn"))
        if view.seat is not None and (family := family_called_for(typed, table, view)):
            table.call_left_claim(view.seat, family)
            raise MovedOn

    def is_claim(self, typed: str) -> bool:
        return after("claim", split_words(typed), self._table.language) is not None
