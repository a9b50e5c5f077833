"""A small French deck, dealt so that the first seat holds a cat and a dog."""

from gofish.decks import read_deck
from gofish.text.messages import ENGLISH
from tests.helpers import stacked
from tests.table.room import Room

WORDS = {
    "le chat": "cat",
    "le chien": "dog",
    "l'élève": "pupil",
    "la vache": "cow",
    "le cheval": "horse",
    "la souris": "mouse",
}
CAT, DOG, PUPIL, COW = (f"family-{number}" for number in range(1, 5))
LIST = "Title: Pets\nFrench, English\n" + "\n".join(map(", ".join, WORDS.items()))
DECK = read_deck(LIST).deck


def pets(**options):
    """The second seat holds a cat and a pupil."""
    return stacked("card-1-1 card-2-1", "card-1-2 card-3-1", pond="card-4-1", deck=DECK, **options)


def tens():
    return stacked("3-1 1-1", "7-1 2-1", pond="4-1", preset="make-ten")


class Lesson(Room):
    @classmethod
    def of(cls, *names, bots=(), game=None, by="picking", **settings):
        settings = {"recall": by and {"by": by}} | settings
        return cls.started(*names, bots=bots, game=game or pets(), settings=settings)

    def browse(self, key, answers=True):
        screen = self.open(key, paced=True, answers=answers)
        self.show(screen)
        return screen

    def ask(self, key, family, word, target=1, version=None):
        body = {"target": target, "family": family, "word": word}
        return self._recall(key, body, version)

    def answer(self, key, family, version=None):
        return self._recall(key, {"family": family}, version)

    def _recall(self, key, body, version):
        body |= {"version": version or self.state.version}
        return self.do(self.table.recall, key, body, ENGLISH)
