"""Reading moves line by line, so that "Ask whom?" and "Ask for what?" can be answered."""

from collections.abc import Sequence
from contextlib import suppress

from gofish.engine.errors import ParseError
from gofish.engine.moves import Ask, Pass
from gofish.engine.view import View
from gofish.text.messages import Language
from gofish.text.parse import parse_move_or_draft
from gofish.text.parse_claim import ClaimDraft

_HALVES = {"no-target", "no-card"}


class MoveReader:
    def __init__(self) -> None:
        self._half: tuple[View, str, str] | None = None  # the last line, and what it lacked

    def read(
        self, typed: str, view: View, names: Sequence[str], language: Language
    ) -> Ask | Pass | ClaimDraft:
        half, self._half = self._half, None
        try:
            return parse_move_or_draft(typed, view, names, language)
        except ParseError as error:
            if half and half[0] == view and {half[2], error.code} == _HALVES:
                for whole in (f"{half[1]} {typed}", f"{typed} {half[1]}"):
                    with suppress(ParseError):
                        return parse_move_or_draft(whole, view, names, language)
            self._half = view, typed, error.code
            raise
