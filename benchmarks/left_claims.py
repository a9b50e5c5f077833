"""How often a learner's seat gets to claim, with and without `leave_claims`, and what it costs.

Games are played at a real table of six, each deal both ways, against `regular` opponents. The
learner plays as a `beginner` bot does, remembering 12 events, or in the part `strong` as a
`regular` one, remembering all. It makes each claim that is left to it at its first chance: unaided
if it can place every card from what it remembers, and otherwise by calling on the partner.
Intervals are 95%, and those of the differences are over paired deals.
"""

from collections import Counter, deque
from statistics import fmean, stdev

from parts import run_parts

from gofish import Claim, make_bot
from gofish.bots.knowledge.by_card.deduction import Deduction
from gofish.table import dealing, left_claims, seating
from gofish.table.effects import Think
from gofish.table.presence import Timing
from gofish.table.setups import new_state
from gofish.table.table import Table

LEARNER = "learner"
MEMORY = {"beginner": 12, "regular": 10_000}  # events


def play(preset: str, learner: str, partners: str, leaving: bool, seed: int) -> Counter[str]:
    seats = ["human", "regular", partners, "regular", partners, "regular"]
    state = new_state({"preset": preset, "seats": seats, "settings": {"leave_claims": leaving}})
    state.maker_key, state.seed, state.first = "maker", seed, seed % 6
    table, thoughts, tally = Table(state, Timing(), 0), deque(), Counter()
    kinds = [learner, *seats[1:]]
    bots = [make_bot(kinds[n], seed * 6 + n, human_partner=n % 2 == 0) for n in range(6)]

    def do(command, *args):
        thoughts.extend(effect for effect in command(0, *args) if isinstance(effect, Think))

    def learner_moves() -> None:
        view = game.view(0)
        left = [each.family for each in left_claims.waiting(table.state)]
        if left and view.claimable:
            move = own_claim(view, left[0], MEMORY[learner])
            tally["claimed"] += 1
            if move is None:
                do(table.call_left_claim, LEARNER, left[0])
                return
        else:
            move = bots[0].choose(view)
            tally["claimed"] += isinstance(move, Claim)
        tally["unaided"] += isinstance(move, Claim)
        version = table.state.version
        do(table.move, LEARNER, {"id": version, "version": version, "move": move.to_dict()})

    do(table.edit, "maker", seating.sit, LEARNER, {"name": "Ana"})
    do(table.edit, LEARNER, dealing.start)
    game = table.state.game
    while not game.over:
        # Out of turn a person is slower than a bot, but has time for a claim that is left to them.
        if not thoughts or (left_claims.waiting(table.state) and game.view(0).claimable):
            thoughts.clear()
            learner_moves()
        else:
            asked = thoughts.popleft()
            do(table.thought, asked, bots[asked.seat].choose(asked.view))
    ours, theirs = game.scores[:2]
    tally["wins"] = (ours > theirs) + (ours == theirs) / 2
    tally["points"], tally["moves"] = ours, game.move_count
    tally["stalls"] = game.view(None).ending == "stall"
    return tally


def own_claim(view, family: str, memory: int) -> Claim | None:
    """A left family is all on the team, so a card that only one partner may hold is theirs."""
    deduction = Deduction(view, from_index=max(0, len(view.events) - 1 - memory))
    team = range(0, view.players, 2)
    cards = view.rules.deck.cards_of[family]
    places = {card: [seat for seat in team if deduction.may_hold(seat, card)] for card in cards}
    if any(len(seats) > 1 for seats in places.values()):
        return None
    return Claim(family, {card: seats[0] for card, seats in places.items()})


def estimate(values: list[float], form: str) -> str:
    mean, margin = fmean(values), 1.96 * stdev(values) / len(values) ** 0.5
    return f"{mean:{form}} ({mean - margin:{form}} to {mean + margin:{form}})"


def compare(*setup: str):
    def part(games: int, _jobs: int | None) -> None:
        off, on = ([play(*setup, each, n) for n in range(games)] for each in (False, True))
        for name, tallies in (("off", off), ("on", on)):
            print(
                f"{name}: claims in {sum(t['claimed'] > 0 for t in tallies)} of {games} games,",
                f"unaided in {sum(t['unaided'] > 0 for t in tallies)}; a game has",
                *(
                    f"{fmean(t[what] for t in tallies):.3f} {what}"
                    for what in ("claimed", "unaided", "wins", "points", "moves", "stalls")
                ),
            )
        for what, form in (("wins", "+.1%"), ("points", "+.2f"), ("moves", "+.1f")):
            changes = [after[what] - before[what] for before, after in zip(off, on, strict=True)]
            print(f"change in {what}: {estimate(changes, form)}")

    return part


if __name__ == "__main__":
    parts = {
        "literature": compare("literature", "beginner", "regular"),
        "strong": compare("literature", "regular", "regular"),
        "canadian": compare("canadian-fish", "beginner", "regular"),
        "experts": compare("literature", "beginner", "expert"),
    }
    run_parts(__doc__, parts, games=400)
