"""Whatever a language shows can be typed in it, and English is understood beside it."""

import shutil
from functools import cache

import pytest

from gofish import Ask, Claim, Game, ParseError, Pass, Rules, parse_move
from gofish.engine.builtin import BUILTIN_DECKS, builtin_deck
from gofish.engine.events import AskEvent
from gofish.table.state import State
from gofish.terminal.cards import family_tag
from gofish.terminal.commands import COMMANDS, command_in, example_ask
from gofish.terminal.review import COMMANDS as REVIEW_COMMANDS
from gofish.terminal.table import LocalTable, arrange, seat_all
from gofish.text import messages
from gofish.text.cards import SUIT_SYMBOLS, card_label, card_name, family_label, family_name
from gofish.text.keywords import keyword
from gofish.text.lexicon import fold, split_words
from gofish.text.messages import PSEUDO, Language, Message, best_language, language_tags
from gofish.text.naming import BOT_NAMES, bot_name
from gofish.text.parse import parse_move_or_draft
from gofish.text.talk import Narrator
from gofish.text.vocabulary import rank_letter, short_card, words_for
from tests.helpers import stacked

NAMES = ["Ana", bot_name("Finn"), "Lee", bot_name("Coral")]
every_language = pytest.mark.parametrize("tag", [*language_tags(), PSEUDO])


def read(text, tag, preset="classic", names=NAMES, **options):
    view = first_view(Rules.preset(preset, **options), len(names))
    try:
        return parse_move(best_language(tag).say(text), view, names, tag)
    except ParseError as error:
        return error.code


@cache
def first_view(rules, players):
    return Game(rules, players, seed=1).view(0)


def question(rules, what):
    """As the table puts it to seat 1."""
    fields = dict.fromkeys(AskEvent.__dataclass_fields__, 0) | {"target": 1, "what": what}
    fields.pop("type", None)
    return Narrator(rules, NAMES).lines(AskEvent(**fields | {"cards": ()}))[0].text


def misread(tag, ask_for, deck, shown):
    """`shown` gives each card or family, and the ways in which it is shown."""
    language, rules = best_language(tag), Rules(deck=deck, ask_for=ask_for)
    view, faults = first_view(rules, len(NAMES)), {}
    for what, texts in shown.items():
        asks = [Message("typing-example-ask", target=NAMES[1], what=text) for text in texts]
        for typed in map(language.say, [*asks, question(rules, what)]):
            try:
                if (move := parse_move(typed, view, NAMES, tag)) != Ask(1, what):
                    faults[typed] = move
            except ParseError as error:
                faults[typed] = error.message
    return faults


@every_language
@pytest.mark.parametrize("deck", [*map(builtin_deck, BUILTIN_DECKS)], ids=BUILTIN_DECKS)
def test_every_family_can_be_typed_as_it_is_shown(tag, deck):
    shown = {
        family: [name(deck, family) for name in (family_label, family_name, family_tag)]
        for family in deck.cards_of
    }
    assert misread(tag, "family", deck, shown) == {}


@every_language
@pytest.mark.parametrize("deck", [*map(builtin_deck, BUILTIN_DECKS)], ids=BUILTIN_DECKS)
def test_every_card_can_be_typed_as_it_is_shown(tag, deck):
    shown = {card: [card_label(deck, card), card_name(deck, card)] for card in deck.card_ids}
    for card in filter(lambda card: card.suit, map(deck.card, deck.card_ids)):
        face = best_language(tag).say(rank_letter(card.rank)) + SUIT_SYMBOLS[card.suit]
        shown[card.id] += [face, short_card(card)]
    assert misread(tag, "card", deck, shown) == {}


@every_language
def test_every_half_suit_can_be_claimed_as_it_is_offered(tag):
    language, view = best_language(tag), first_view(Rules.preset("canadian-fish"), len(NAMES))
    for family in view.rules.deck.cards_of:
        offered = language.say(family_name(view.rules.deck, family))
        typed = f"{words_for('claim', language)[0]} {offered}"
        assert parse_move_or_draft(typed, view, NAMES, language).family == family, typed


@every_language
def test_every_bot_can_be_asked_by_the_name_that_is_shown(tag):
    for name in map(bot_name, BOT_NAMES):
        names = [Message("nameless"), name, *(n for n in map(bot_name, BOT_NAMES) if n != name)]
        typed = Message("typing-example-ask", target=name, what="7")
        assert read(typed, tag, names=names[:8]) == Ask(1, "7"), name


@every_language
@pytest.mark.parametrize(
    ("preset", "players"),
    [("classic", 2), ("little-fish", 3), ("authors", 2), ("happy-families", 3), ("literature", 6)],
)
def test_the_example_ask_is_understood(tag, preset, players):
    state = State(preset, Rules.preset(preset), seed=1)
    seat_all(state, *arrange(["You"], ["regular"] * (players - 1)))
    table = LocalTable(state, language=best_language(tag))
    view = table.game.view(0)
    typed = table.language.say(example_ask(table, view))
    assert command_in(typed, table.language) is None
    assert parse_move(typed, view, table.names, tag) == view.legal_moves[0]


@every_language
def test_the_other_examples_are_understood(tag):
    sevens = family_name(builtin_deck("standard"), "7")
    assert read(Message("typing-example-ask-for", what=sevens), tag, names=NAMES[:2]) == Ask(1, "7")
    assert read(Message("typing-example-pass", target=NAMES[1]), tag, "literature") == Pass(1)
    for example, card in (("seven-of-hearts", "7H"), ("jack-of-hearts", "JH")):
        what = Message(f"typing-example-{example}")
        typed = Message("typing-example-ask", target=NAMES[1], what=what)
        assert read(typed, tag, "literature") == Ask(1, card)
    one, other = Message("typing-example-name-1"), Message("typing-example-name-2")
    typed = best_language(tag).say(Message("typing-example-claim", one=one, other=other))
    view = stacked("4S 5S", "", "", "", "", "", preset="literature").view(0)
    holders = {"2S": 2, "3S": 2, "4S": 0, "5S": 0, "6S": 4, "7S": 4}
    assert parse_move(typed, view, ["U", "V", one, "X", other, "Z"], tag) == Claim("low-S", holders)


@every_language
@pytest.mark.parametrize(
    "names",
    [
        [
            *COMMANDS,
            "step",
            "check",
            "partner",
            "quit",
            "claim",
            "pass",
            "cancel",
            "yes",
            "no",
            "rematch",
        ],
        [*(f"review-{name}" for name in REVIEW_COMMANDS), "review-as"],
    ],
    ids=["play", "review"],
)
def test_each_commands_words_mean_that_command_alone(tag, names):
    language = best_language(tag)
    for name in names:
        for word in words_for(name, language):
            assert keyword(split_words(word), names, language) == name, word


@every_language
def test_no_built_in_card_is_taken_for_a_command(tag):
    language = best_language(tag)
    for deck in map(builtin_deck, BUILTIN_DECKS):
        for family in deck.cards_of:
            for name in (family_label, family_name, family_tag):
                assert command_in(language.say(name(deck, family)), language) is None


@pytest.mark.parametrize("words", ["मीना मोना मीन", "कल काल कील", "கல் கால்", "かき かぎ", "ดี ดู"])
def test_a_mark_that_makes_another_letter_tells_words_apart(words):
    assert len(set(map(fold, words.split()))) == len(words.split())


@pytest.mark.parametrize("words", ["पाँच पांच", "চাঁদ চাদ", "ग़ुलाम गुलाम।", "ਜ਼ਰਾ ਜਰਾ", "७ 7 7️⃣", "♥ ♥️"])
def test_spellings_of_one_word_are_the_same(words):
    assert len(set(map(fold, words.split()))) == 1


# Just enough of three languages to need each thing that a catalogue can ask for.
TRIALS = {
    "fr": """
bot-name-coral = Corail
rank-A = as
rank-Q = dame
    .plural = dames
    .gender = d
rank-K = roi
    .plural = rois
suit-H = cœur
suit-S = pique
suit-D = carreau
suit-C = trèfle
playing-card = { $rank } de { $suit }
card-the = { FORM($card, "gender") ->
        [d] la { $card }
       *[other] le { $card }
    }
half-suit-high = hauts { $suit }s
family-animals-cat = chat
family-animals-dog = pig
family-animals-pig = cochon
typing-words-rank-J = V
typing-words-rank-Q = D
typing-words-rank-K = R
typing-words-suit-H = c
typing-words-suit-D = k
typing-words-suit-C = t
typing-words-suit-S = p
typing-words-high = haut
typing-card = { $rank }{ $suit }
    .also = { $rank } de { $suit }
typing-words-openings = demande à
typing-words-lead-ins = as-tu, est-ce que, des, le, la
typing-words-closings = s'il te plaît
typing-words-from = à
typing-words-prefixes = l', d'
typing-words-claim = annonce
    .also = j'annonce, je déclare
typing-words-has = a
typing-words-a = { "" }
typing-words-the = le, la, les
typing-words-rest = reste
typing-words-rules = règles
typing-words-hand = main
typing-unknown-card = Aucune carte ne s'appelle { $typed }.
""",
    "pl": """
bot-name-coral = Perła
    .accusative = Perłę
rank-Q = dama
    .accusative = damę
    .plural-genitive = dam
suit-H = kier
playing-card = { $rank } { $suit }
    .accusative = { FORM($rank, "accusative") } { $suit }
typing-words-openings = zapytaj
typing-words-lead-ins = czy masz, o
typing-words-claim-fillers = i
typing-words-me = ja
""",
    "ar": """
bot-name-coral = مَرجان
rank-A = آس
rank-Q = ملكة
    .plural = ملكات
suit-H = قلوب
suit-D = ألماس
playing-card = { $rank } ال{ $suit }
typing-card = { $rank } { $suit }
typing-words-openings = يا
typing-words-lead-ins = هل عندك
typing-words-prefixes = ال, وال, و
typing-words-help = مساعدة
""",
}


@pytest.fixture
def trials(tmp_path, monkeypatch):
    shutil.copytree(messages.LOCALES / "en", tmp_path / "en")
    for tag, source in TRIALS.items():
        (tmp_path / tag).mkdir()
        (tmp_path / tag / "trial.ftl").write_text(source, encoding="utf-8")
    monkeypatch.setattr(messages, "LOCALES", tmp_path)
    monkeypatch.setattr(messages, "_language", cache(Language))
    monkeypatch.setattr(messages, "language_tags", lambda: ("en", *TRIALS))


@pytest.mark.parametrize(
    ("tag", "preset", "typed", "meant"),
    [
        ("fr", "classic", "Corail, as-tu des rois ?", "K"),
        ("fr-CA", "classic", "corail est ce que tu as des as s'il te plait", "A"),
        ("fr_FR", "classic", "demande à Corail l’as", "A"),
        ("fr", "classic", "des dames à corail", "Q"),
        ("fr", "classic", "corail d", "Q"),
        ("fr", "classic", "Coral, do you have any queens?", "Q"),
        ("fr", "literature", "corail la dame de coeur", "QH"),
        ("fr", "literature", "corail vp", "JS"),
        ("fr", "literature", "corail 7c", "7H"),
        ("fr", "literature", "corail seven of clubs", "7C"),
        ("pl", "classic", "zapytaj Perłę o damę", "Q"),
        ("pl", "classic", "perla dam", "Q"),
        ("pl", "literature", "Perła, czy masz damę kier?", "QH"),
        ("ar", "classic", "يا مرجان، هل عندك مَلِكات؟", "Q"),
        ("ar", "classic", "مرجان الملكه", "Q"),
        ("ar", "classic", "مرجان اس", "A"),
        ("ar", "classic", "مرجان ١٠", "10"),
        ("ar", "literature", "مرجان الملكة قلوب", "QH"),
        ("ar", "literature", "مرجان ٧ الماس", "7D"),
        ("ar", "literature", "مرجان ۷ الألماس", "7D"),
    ],
)
def test_the_ways_people_ask_in_other_languages(trials, tag, preset, typed, meant):
    assert read(typed, tag, preset) == Ask(3, meant)


@pytest.mark.parametrize(
    ("preset", "typed", "meant"),
    [
        ("classic", "Coral, você tem algum sete?", "7"),
        ("classic", "coral me dá as damas", "Q"),
        ("classic", "coral tem as?", "A"),
        ("classic", "peço um três pra Coral", "3"),
        ("literature", "coral o ás de ouros", "AD"),
        ("literature", "coral 10e", "10S"),
        ("happy-families", "coral, tem a mãe da família Broa?", "mrs-bun"),
    ],
)
def test_an_ask_in_portuguese(preset, typed, meant):
    assert read(typed, "pt_BR.UTF-8", preset) == Ask(3, meant)


@pytest.mark.parametrize(
    ("typed", "lees"),
    [
        ("declaro as baixas de espadas: Lee tem o 2 e o 3, eu o resto", ["2S", "3S"]),
        ("declaro as altas de ouros: Lee tem o ás e a dama, eu fico com o resto", ["QD", "AD"]),
        ("declarar copas altas: lee as k, eu com as outras", ["KH", "AH"]),
    ],
)
def test_a_claim_in_portuguese(typed, lees):
    view = stacked("2C", "", "", "", preset="literature").view(0)
    holders = parse_move(typed, view, NAMES, "pt-BR").holders
    assert [card for card, seat in holders.items() if seat == 2] == lees


@pytest.mark.parametrize(
    "typed",
    [
        "दावा छोटा हुकुम: Lee के पास दुक्की और तिक्की, बाकी मेरे पास",
        "dawa chhota hukum: lee ke paas 2 aur 3, baaki mere paas",
    ],
)
def test_a_claim_in_hindi(typed):
    view = stacked("2C", "", "", "", preset="literature").view(0)
    assert list(parse_move(typed, view, NAMES, "hi").holders.values()) == [2, 2, 0, 0, 0, 0]


def test_the_chosen_language_wins_over_english(trials):
    assert read("lee pig", "fr", deck="animals") == Ask(2, "dog")
    assert read("lee as", "en", "literature") == Ask(2, "AS")
    assert not isinstance(read("lee as", "fr", "literature"), Ask)


@pytest.mark.parametrize(
    ("tag", "typed", "lees"),
    [
        ("fr", "j'annonce les hauts piques : Lee a le 9", None),
        ("fr", "je déclare haut pique: Lee a le 9, Ana l'as reste", ["9S"]),
        ("fr", "annonce haut p lee v d r ana reste", ["JS", "QS", "KS"]),
        ("pl", "claim high spades: Lee 9 i 10, ja rest", ["9S", "10S"]),
    ],
)
def test_a_claim_in_another_language_is_never_guessed_at(trials, tag, typed, lees):
    view = stacked("2C", "", "", "", preset="literature").view(0)
    if lees is None:  # "a" is the verb, or else the ace
        with pytest.raises(ParseError, match="two ways"):
            parse_move(typed, view, NAMES, tag)
    else:
        holders = parse_move(typed, view, NAMES, tag).holders
        assert [card for card, seat in holders.items() if seat == 2] == lees


def test_commands_are_understood_in_the_language_and_in_english(trials):
    french, arabic = best_language("fr"), best_language("ar")
    assert [command_in(each, french) for each in ("REGLES", "rules", "roi")] == ["rules"] * 2 + [
        None
    ]
    assert command_in("المساعده", arabic) == "help"


def test_an_error_is_in_the_language_and_keeps_its_code(trials):
    view = first_view(Rules(), 2)
    with pytest.raises(ParseError, match="Aucune carte") as caught:
        parse_move("banane", view, language="fr")
    assert caught.value.code == "unknown-card"
    with pytest.raises(ParseError, match="The languages are: en"):
        parse_move("7", view, language="tlh")
