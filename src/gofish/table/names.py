"""Names and pictures. No two at a table have the same."""

from collections.abc import Iterable
from functools import cache
from itertools import count

from gofish.bots import check_bot
from gofish.engine.errors import RulesError
from gofish.table.catalogue import BOT_PICTURES, PICTURES
from gofish.table.state import Player, State
from gofish.text.lexicon import fold
from gofish.text.messages import Message, best_language, language_tags
from gofish.text.naming import BOT_NAMES, MAX_NAME, NAMELESS, check_name, look_of
from gofish.wire.requests import Identity


def identify(state: State, person: Player, identity: Identity) -> None:
    """A name in use gets a number, and a picture in use gives way to a free one."""
    name, picture = check_name(identity["name"]), identity.get("picture")
    if picture is not None and picture not in PICTURES:
        raise RulesError("bad-picture", Message("refusal-bad-picture"))
    taken = {other.picture for other in _others(state, person)}
    offered = (picture, person.picture, *(BOT_PICTURES if person.program else ()), *PICTURES)
    person.picture = next(p for p in offered if p and p not in taken)
    if look_of(name) == look_of(NAMELESS):
        name_after_picture(state, person)
    else:
        person.name, person.nameless = _unique(state, person, name), False


def name_after_picture(state: State, person: Player) -> None:
    name = PICTURES.get(person.picture or "", "player").capitalize()
    person.name, person.nameless = _unique(state, person, name), True


def new_bot(state: State, kind: str) -> Player:
    """It has no name until `name_bots`, since that depends on who else sits down."""
    return Player(state.new_id(), "", bot=check_bot(kind))


def name_bots(state: State) -> None:
    """Give each new bot a name and a picture, and a fresh name to one whose own a person took."""
    people = {fold(person.name) for person in state.people}
    people |= {fold(name) for name in BOT_NAMES if people & _in_every_language(name)}
    for bot in (player for player in state.players if player.bot):
        if not bot.name or fold(bot.name) in people:
            names = people | {fold(player.name) for player in state.players}
            pictures = {player.picture for player in state.players}
            bot.name = next(name for name in BOT_NAMES if fold(name) not in names)
            bot.picture = bot.picture or next(p for p in BOT_PICTURES if p not in pictures)


@cache
def _in_every_language(name: str) -> set[str]:
    """Read from one file, since wording them would load the whole of every language."""
    files = (best_language(tag).sources_in("names.ftl") for tag in language_tags())
    sources = (each.get(f"bot-name-{name.lower()}") for each in files)
    return {fold(each.partition("=")[2].splitlines()[0]) for each in sources if each}


def _others(state: State, person: Player) -> list[Player]:
    return [each for each in (*state.players, *state.queue) if each is not person]


def _unique(state: State, person: Player, name: str) -> str:
    # In the lobby a bot gives its name up, but in a game the talk so far has used it.
    others = (each for each in _others(state, person) if each.key or state.game)
    return unique_name(name, (each.name for each in others))


def unique_name(name: str, in_use: Iterable[str]) -> str:
    taken = set(map(look_of, in_use))
    choices = (name if n == 1 else f"{name[: MAX_NAME - 3].rstrip()} {n}" for n in count(1))
    return next(each for each in choices if look_of(each) not in taken)
