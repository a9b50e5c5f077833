"""A puzzle at a keyboard, in whole lines."""

from collections.abc import Iterable

from gofish.engine.deck import Deck
from gofish.terminal.prompts import Quit
from gofish.text.cards import card_label, family_name
from gofish.text.keywords import keyword
from gofish.text.lexicon import split_words
from gofish.text.messages import Language, Message, sentences
from gofish.text.naming import look_of, printable
from gofish.wire.puzzles import Explanation, Puzzle

_GIVE_UP = "?"


class _GaveUp(Exception):
    pass


class PuzzleSolving:
    def __init__(self, puzzle: Puzzle, language: Language) -> None:
        self._puzzle, self._language, self._say = puzzle, language, language.say
        self._deck = Deck.from_dict(puzzle["deck"])
        self._subjects = list(dict.fromkeys(choice["what"] for choice in puzzle["choices"]))
        self._seats = list(dict.fromkeys(choice["seat"] for choice in puzzle["choices"]))

    def run(self, heading: str) -> None:
        """Until it is solved or given up. Raises Quit, or EOFError at the end of input."""
        puzzle = self._puzzle
        self._print(heading, *puzzle["rules"], "", puzzle["about_clues"])
        for number, clue in enumerate(puzzle["clues"], 1):
            self._print(f"{number:3}. {self._say(sentences([clue['text'], clue['outcome']]))}")
        self._print("", *self._table(), "")
        # Where the answer is just a player, the question is the prompt.
        if puzzle["kind"] != "who":
            self._print(puzzle["question"])
        self._print(Message("terminal-puzzle-how", give_up=_GIVE_UP))
        try:
            while not self._try():
                pass
        except _GaveUp:
            self._explain(Message("page-puzzles-result-shown"), puzzle["solution"])

    def _table(self) -> Iterable[str]:
        puzzle, players = self._puzzle, self._puzzle["players"]
        sizes = [Message("talk-tally", what=each["name"], count=each["cards"]) for each in players]
        if puzzle["pond"] is None:
            ours = puzzle["seat"] % 2
            yield _listed(Message("page-puzzles-your-team"), sizes[ours::2])
            yield _listed(Message("page-puzzles-opponents"), sizes[1 - ours :: 2])
            yield _listed(Message("page-puzzles-held"), map(self._name, puzzle["hand"]))
            yield _listed(Message("page-puzzles-not-held"), map(self._name, self._subjects))
        else:
            sizes[puzzle["seat"] : puzzle["seat"] + 1] = []
            pond = Message("talk-tally", what=Message("page-puzzles-pond"), count=puzzle["pond"])
            yield _listed(Message("page-puzzles-cards-now"), [*sizes, pond])
            yield _listed(Message("page-puzzles-hand"), map(self._name, puzzle["hand"]))
        if puzzle["left"]:
            yield _listed(Message("page-puzzles-left"), map(self._name, puzzle["left"]))

    def _try(self) -> bool:
        puzzle, picks = self._puzzle, self._picks()
        chosen = [each for each in puzzle["choices"] if (each["seat"], each["what"]) in picks]
        if wrong := [each for each in chosen if not each["right"]]:
            plainest = min(wrong, key=lambda each: len(each["reasons"]))
            self._explain(Message("page-puzzles-result-tried"), plainest)
            return False
        answer = puzzle["solution"] if puzzle["kind"] == "claim" else chosen[0]
        self._explain(Message("page-puzzles-result-solved"), answer)
        return True

    def _picks(self) -> list[tuple[int, str]]:
        kind, subjects = self._puzzle["kind"], self._subjects
        if kind == "claim":
            asks = ((Message("terminal-puzzle-who-has", card=self._name(c)), c) for c in subjects)
            return [(self._pick_seat(question), card) for question, card in asks]
        if kind == "who":
            return [(self._pick_seat(self._puzzle["question"]), subjects[0])]
        what = subjects[self._pick(Message("page-puzzles-ask-what"), map(self._name, subjects))]
        return [(self._pick_seat(Message("page-puzzles-ask-whom")), what)]

    def _pick_seat(self, question: str) -> int:
        names = (self._puzzle["players"][seat]["name"] for seat in self._seats)
        return self._seats[self._pick(question, names)]

    def _pick(self, question: str, options: Iterable[str]) -> int:
        """By its number, or by the start of its name."""
        names = [self._say(option) for option in options]
        menu = "  ".join(f"[{number}] {name}" for number, name in enumerate(names, 1))
        while True:
            line = input(printable(f"{self._say(question)}  {menu} > "))
            typed = look_of(line)
            if typed in (_GIVE_UP, "\N{ARABIC QUESTION MARK}"):
                raise _GaveUp
            meant = [n for n, name in enumerate(names) if typed in (str(n + 1), look_of(name))]
            meant = meant or [n for n, name in enumerate(names) if look_of(name).startswith(typed)]
            if typed and len(meant) == 1:
                return meant[0]
            if not meant and self._means_quit(line):
                raise Quit
            self._print(Message("terminal-puzzle-how", give_up=_GIVE_UP))

    def _means_quit(self, line: str) -> bool:
        words = split_words(line)
        return any(keyword(words, [name], self._language) for name in ("quit", "review-quit"))

    def _explain(self, verdict: str, explanation: Explanation) -> None:
        self._print("", verdict, explanation["text"])
        for reason in explanation["reasons"]:
            clues = "".join(f" ({number})" for number in reason["clues"])
            self._print(f"  - {self._say(reason['text'])}{clues}")
        self._print("")

    def _name(self, what: str) -> str:
        return (card_label if what in self._deck.family_of else family_name)(self._deck, what)

    def _print(self, *lines: str) -> None:
        for line in lines:
            print(printable(self._say(line)))


def _listed(label: str, items: Iterable[str]) -> str:
    return Message("terminal-puzzle-listed", label=label, items=list(items))
