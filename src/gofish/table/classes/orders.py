"""How a class wants one table to be, and the table's command that makes it so."""

from typing import NamedTuple

from gofish.table import dealing
from gofish.table.catalogue import PICTURES, player_counts
from gofish.table.classes.state import MOST_IDS
from gofish.table.edit import Edit
from gofish.table.lesson import Lead, Result
from gofish.table.names import name_bots, new_bot
from gofish.table.seating import end_stand_in
from gofish.table.state import Player, State


class Member(NamedTuple):
    id: int
    name: str
    picture: str
    key: str
    here: bool
    absent: bool  # for so long that the others shouldn't wait


class Orders(NamedTuple):
    """With no `group`, the table stands empty. Games up to the `outdated` one are put away."""

    game: State
    bot: str
    lesson: int
    paused: bool
    group: tuple[Member, ...]
    outdated: int


def new_table(classroom: str, number: int, game: State) -> State:
    """It has no host, and no key but those of the pupils who will be seated at it."""
    table = State(game.preset, game.rules, [None] * len(game.seats), seed=game.seed)
    table.lead, table.host, table.last_id = Lead(classroom, number), None, MOST_IDS
    table.in_class = table.followed = True
    return table


def lead_of(table: State) -> Lead:
    assert table.lead is not None
    return table.lead


def open_seats(table: State, pupil_id: int) -> list[int]:
    """The bots' seats that a pupil may take now. Nobody sees two hands, or a classmate's."""
    seen_by = lead_of(table).seen_by if table.status == "playing" else ()
    wanted = pupil_id if pupil_id in seen_by else None
    return [seat for seat, who in enumerate(seen_by) if who == wanted and table.players[seat].bot]


def obey(edit: Edit, orders: Orders) -> None:
    table = edit.state
    here = tuple(each.id for each in orders.group if each.here)
    table.lead = lead_of(table)._replace(paused=orders.paused, here=here)
    if table.game and (table.deals <= orders.outdated or not orders.group):
        _put_away(table)
    present = [each for each in orders.group if not each.absent]
    if table.game:
        _follow_group(table, orders, anyone_here=bool(present))
    elif present:
        _deal(table, orders, present)
    else:
        table.seats = [None] * len(table.seats)


def _put_away(table: State) -> None:
    """Score the game as it stands, unless nobody has moved in it."""
    game, lead = table.game_in_play(), lead_of(table)
    if game.over or game.move_count:
        best = max(game.scores)
        ahead = tuple(seat for seat, score in enumerate(game.scores) if score == best and best)
        winners = game.winners if game.over else ahead
        table.count_game(winners)
        pupils = tuple(player.id if player.key else None for player in table.players)
        result = Result(lead.lesson, table.deals, game.over, pupils, game.scores, winners)
        table.lead = lead._replace(results=(*lead.results, result))
    table.first = (game.first + 1) % game.players
    dealing.clear_game(table)


def _deal(table: State, orders: Orders, present: list[Member]) -> None:
    """Bots take the odd places, and those of absent pupils, who take one over if they come."""
    model, lead = orders.game, lead_of(table)
    table.preset, table.rules, table.chosen = model.preset, model.rules, model.chosen
    least = max(len(model.seats), len(orders.group))
    size = next(count for count in player_counts(model.rules) if count >= least)
    kinds = [player.bot if player else None for player in model.seats]
    kinds += [None] * (size - len(kinds))
    for_pupils = sorted(range(size), key=lambda seat: kinds[seat] is not None)
    earlier = {player.id: player for player in table.people}
    seats: list[Player | None] = [None] * size
    for seat, member in zip(for_pupils, present, strict=False):
        seats[seat] = earlier.get(member.id) or Player(member.id, "")
    table.seats = [
        player or _bot_for(table, seat, kinds[seat] or orders.bot)
        for seat, player in enumerate(seats)
    ]
    for member in present:
        _identify(table, member).stand_in = None
    is_first = orders.lesson != lead.lesson and size == len(model.seats)
    table.known_deal = model.known_deal if is_first else None
    seen_by = tuple(player.id if player else None for player in seats)
    table.lead = lead._replace(lesson=orders.lesson, seen_by=seen_by)
    dealing.deal(table)


def _bot_for(table: State, seat: int, kind: str) -> Player:
    """The bot that sat there in the last game keeps its name and its score."""
    sitting = table.seats[seat] if seat < len(table.seats) else None
    return sitting if sitting and sitting.bot == kind else new_bot(table, kind)


def _follow_group(table: State, orders: Orders, anyone_here: bool) -> None:
    ids = {member.id for member in orders.group}
    for seat, player in enumerate(table.players):
        if player.key and player.id not in ids:
            table.announce("left-to-bot", player)
            table.seats[seat] = new_bot(table, orders.bot)
    name_bots(table)
    for member in orders.group:
        if table.player(member.id) is None and not _take_over(table, member):
            continue
        person = _identify(table, member)
        if not member.absent:
            end_stand_in(table, person)
        elif anyone_here and table.status == "playing" and not person.stand_in:
            person.stand_in = orders.bot
            table.announce("stand-in", person)
    name_bots(table)


def _take_over(table: State, member: Member) -> bool:
    seats, lead = open_seats(table, member.id), lead_of(table)
    if member.absent or not seats:
        return False
    seat, bot = seats[0], table.players[seats[0]]
    table.seats[seat] = person = Player(member.id, member.name)
    seen_by = (*lead.seen_by[:seat], member.id, *lead.seen_by[seat + 1 :])
    table.lead = lead._replace(seen_by=seen_by)
    table.announce("took-over", person, bot=bot.called)
    return True


def _identify(table: State, member: Member) -> Player:
    """A large class has a picture twice, and then one of the two borrows another at this table."""
    person = next(player for player in table.players if player.id == member.id)
    taken = {player.picture for player in table.players if player is not person}
    person.picture = person.picture or next(
        p for p in (member.picture, *PICTURES) if p not in taken
    )
    person.name, person.key, person.device = member.name, member.key, member.id
    return person
