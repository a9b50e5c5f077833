"""What may be done, in a game that isn't over. Compare engine/legality.py."""

from gofish.lab.kernel.compiling import part
from gofish.lab.kernel.setup import Setup
from gofish.lab.kernel.table import Table, families_in, partnered, whole


@part
def askable(setup: Setup, table: Table, word: int) -> int:
    """The families, or the cards, that the seat on turn may ask for."""
    if setup.partners & setup.must_hold:
        return partnered(setup, table, table.hands, table.turn, word)
    hand = table.hands[word, table.turn & 7]
    families = families_in(setup, hand if setup.must_hold else table.unlaid[word])
    if not setup.by_card:
        return families
    return int(whole(setup, families) & ~(0 if setup.ask_own else hand))


@part
def ask_targets(setup: Setup, table: Table) -> int:
    return int(setup.opponents[table.turn & 7] & table.holding)


@part
def pass_targets(setup: Setup, table: Table) -> int:
    opponents = ask_targets(setup, table)
    mates = table.holding & ~opponents & ~(1 << table.turn)
    if setup.teams and opponents and not table.holding >> table.turn & 1:
        return int(mates or opponents)
    return int(mates * table.may_pass)


@part
def may_claim(setup: Setup, table: Table, seat: int) -> bool:
    """If so, any family that is unlaid."""
    on_turn = seat == table.turn
    if not setup.teams or not (on_turn or setup.claim_any_time):
        return False
    return bool(table.holding >> seat & 1) or (on_turn and not ask_targets(setup, table))
