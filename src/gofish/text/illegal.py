"""The engine's refusals name cards in English. This has them said in the reader's language."""

from collections.abc import Mapping
from typing import Any

from gofish.engine.errors import IllegalMove
from gofish.engine.game import Game
from gofish.engine.messages import Worded
from gofish.engine.moves import Ask, Move
from gofish.text.cards import worded_deck


def check_worded(game: Game, move: Move, seat: int) -> None:
    """As `game.check`, for a refusal that a person will read."""
    try:
        game.check(move, seat)
    except IllegalMove as error:
        families = worded_deck(game.rules.deck).families
        # A worded name equals its English, so it can be looked up by that.
        labels = {card.label: card.label for family in families for card in family.cards}
        names = [family.plural if isinstance(move, Ask) else family.name for family in families]
        words = {"card": labels, "cards": labels, "family": {name: name for name in names}}
        words["partner"] = {family.name: family.name for family in families}
        raise IllegalMove(error.code, _with_words(error.message, words)) from None


def _with_words(text: Any, words: Mapping[str, Any]) -> Any:
    if not isinstance(text, Worded):
        return text
    args = {
        name: words.get(name, {}).get(value) or _with_words(value, words)
        for name, value in text.args.items()
    }
    return type(text)(text.id, **args)
