"""Sitting down, leaving and dealing. Each function changes a draft of a table, or refuses."""

from itertools import count

from gofish.engine.errors import RulesError
from gofish.engine.game import Game
from gofish.server.bodies import Identity, Joining
from gofish.server.catalogue import PICTURES
from gofish.server.model import MAKER, Caller, KnownDeal, Seat, TableData
from gofish.server.refusal import Refusal
from gofish.server.setups import USUAL_BOT, check_bot, name_bots
from gofish.text.naming import MAX_NAME, check_name, counted


def check_in_lobby(data: TableData) -> None:
    if data.status != "lobby":
        raise Refusal(409, "already-started", "The game at this table has already started.")


def join(data: TableData, caller: Caller, joining: Joining, key: str) -> int:
    name = _checked_name(data, joining)
    check_in_lobby(data)
    empty = [number for number, seat in enumerate(data.seats) if seat.empty]
    if not empty:
        raise Refusal(409, "table-full", "Every seat at this table is taken.")
    number = empty[0] if joining.seat is None else joining.seat
    if not data.seat(number).empty:
        raise Refusal(409, "seat-taken", "That seat is taken.")
    used = {seat.picture for seat in data.seats}
    picture = joining.picture or next(each for each in PICTURES if each not in used)
    device = data.new_device() if caller.device is None else caller.device
    data.seats[number] = Seat(name=name, picture=picture, key=key, device=device)
    name_bots(data)
    data.announce("joined", f"{name} sat down.", number)
    if data.host is None:
        make_host(data, device)
    if data.in_class and len(empty) == 1:
        deal(data)
    return number


def rename(data: TableData, number: int, identity: Identity) -> None:
    check_in_lobby(data)
    seat = data.seats[number]
    seat.name = None  # so that its own name doesn't count as taken
    seat.name, seat.picture = _checked_name(data, identity), identity.picture or seat.picture
    name_bots(data)


def remove(data: TableData, number: int) -> None:
    name = data.person(number).name
    _vacate(data, number, "removed", f"The host removed {name}.")


def leave(data: TableData, caller: Caller) -> None:
    if caller.seat is not None:
        _vacate(data, caller.seat, "left", f"{data.seats[caller.seat].name} left.")
    has_a_seat = any(seat.device == caller.device for seat in data.seats)
    teacher = data.in_class and caller.seat is not None
    if caller.device == MAKER and not has_a_seat and not teacher:
        data.maker_key = None
        keep_a_host(data)


def keep_a_host(data: TableData) -> None:
    """Pass the role on if the device that had it is no longer at the table."""
    devices = [seat.device for seat in data.seats if seat.device is not None]
    if data.host not in devices and not (data.host == MAKER and data.maker_key):
        make_host(data, devices[0] if devices else None)


def make_host(data: TableData, device: int | None) -> None:
    data.host = device
    for number, seat in enumerate(data.seats):
        if device is not None and seat.device == device:
            data.announce("host", f"{seat.name} is now the host.", number)
            return


def start(data: TableData, fill: str | None) -> None:
    check_in_lobby(data)
    empty = [seat for seat in data.seats if seat.empty]
    if empty and fill is None:
        raise Refusal(
            409,
            "seats-empty",
            f"The table has {counted(len(empty), 'empty seat')}. Wait for players, or add bots.",
        )
    for seat in empty:
        seat.bot = check_bot(fill or USUAL_BOT)
    name_bots(data)
    deal(data)


def deal(data: TableData) -> None:
    known, open_hands = data.known_deal, bool(data.settings.open_hands)
    data.base_version, data.deals, data.dealt = data.version + 1, data.deals + 1, True
    data.game = Game(
        data.rules,
        len(data.seats),
        order=known.order if known else None,
        first=known.first if known else data.first % len(data.seats),
        meta={
            "names": data.names,
            "bots": [seat.bot for seat in data.seats],
            "pictures": [seat.picture for seat in data.seats],
            "known_deal": known is not None,
            "open_hands": open_hands,
        },
    )
    data.announce("dealt", f"Game {data.games_played + 1} has been dealt.")
    if known:
        data.announce("known-deal", "This is a known deal: players may have seen all its cards.")
    if open_hands:
        data.announce("open-hands", "Hands are open: everyone seated can see every hand.")


def rematch(data: TableData, same_deal: bool) -> None:
    if not data.game_in_play().over:
        raise Refusal(409, "not-over", "The game isn't over yet.")
    put_game_away(data, same_deal)
    deal(data)


def put_game_away(data: TableData, same_deal: bool) -> None:
    """Return to the lobby, adding a finished game to the running score."""
    game = data.game_in_play()
    if game.over:
        for number, seat in enumerate(data.seats):
            seat.wins, seat.points = data.running_score(number)
        data.games_played += 1
        data.first = (game.first + 1) % game.players
    elif same_deal:
        raise Refusal(409, "not-over", "Only a finished game's deal can be played again.")
    else:
        data.announce("abandoned", "The host ended the game.")
    data.known_deal = KnownDeal(order=game.order, first=game.first) if same_deal else None
    data.base_version, data.game, data.dealt = data.version + 1, None, False


def hand_to_bot(data: TableData, number: int, kind: str) -> None:
    data.game_in_play()
    seat = data.person(number)
    seat.stand_in = check_bot(kind)
    data.announce("stand-in", f"A bot is playing for {seat.name}.", number)


def take_back(data: TableData, number: int) -> None:
    seat = data.seats[number]
    if seat.stand_in:
        seat.stand_in = None
        data.announce("back", f"{seat.name} is back.", number)


def _vacate(data: TableData, number: int, kind: str, text: str) -> None:
    seat = data.seats[number]
    if data.status == "lobby":
        data.seats[number] = Seat()
    else:
        # Were the seat left empty, whoever sat down next would see its hand.
        seat.bot, seat.stand_in, seat.key, seat.device = (
            seat.stand_in or USUAL_BOT,
            None,
            None,
            None,
        )
        text += " A bot has taken the seat."
    data.announce(kind, text, number)
    keep_a_host(data)


def _checked_name(data: TableData, identity: Identity) -> str:
    """The name, with a number if another person has it."""
    name = check_name(identity.name)
    if identity.picture is not None and identity.picture not in PICTURES:
        raise RulesError("bad-picture", "Choose one of the pictures that are on offer.")
    taken = {seat.name.casefold() for seat in data.seats if seat.key and seat.name}
    choices = (name if n == 1 else f"{name[: MAX_NAME - 2].rstrip()} {n}" for n in count(1))
    return next(each for each in choices if each.casefold() not in taken)
