import json
from random import Random

import pytest

from gofish import Ask, Game, GoFishError, Rules
from gofish.decks import read_deck
from gofish.engine.deck import Card, Deck, Family
from gofish.table import dealing, seating
from gofish.table.lesson import Lead
from gofish.table.questions.telling import report_for
from gofish.table.questions.waiting import ANSWER_SECONDS
from gofish.table.recall.cues import cued_rules
from gofish.table.recall.quiz import Quiz
from gofish.table.setups import checked
from gofish.text.messages import ENGLISH, best_language
from gofish.thinking import advise
from tests.helpers import stacked
from tests.table.recalling import CAT, COW, DECK, DOG, PUPIL, WORDS, Lesson, pets, tens
from tests.table.room import MAKER


def refusal(action, *args, **options):
    with pytest.raises(GoFishError) as caught:
        action(*args, **options)
    return caught.value.code


def tried(room):
    return [(each.name, each.skill, each.word, each.right, each.given) for each in room.attempts]


def asked(family=CAT, **settings):
    room = Lesson.of("Ana", "Sam", **settings)
    ana, sam = room.browse("Ana"), room.browse("Sam")
    room.ask("Ana", family, DECK.family(family).name)
    return room, ana, sam


def test_mistakes_are_corrected_and_play_goes_on_by_the_rules():
    room = Lesson.of("Ana", "Sam")
    sam = room.browse("Sam")
    verdict = room.ask("Ana", CAT, "le chien")
    assert (verdict["right"], verdict["line"]["text"]) == (False, "This card is “le chat”.")
    assert "le chat" in sam["question"]["line"]["text"]
    assert room.state.game.move_count == 0
    assert not room.answer("Sam", PUPIL)["right"]
    assert sam["question"] is None
    assert room.state.game.view(0).books[0] == (CAT,)
    assert tried(room) == [
        ("Ana", "ask", "le chat", False, "le chien"),
        ("Sam", "answer", "le chat", False, "l'élève"),
    ]


@pytest.mark.parametrize(
    ("family", "tapped", "right"),
    [(CAT, CAT, True), (CAT, None, False), (DOG, None, True), (DOG, CAT, False)],
)
def test_go_fish_is_right_only_without_the_card(family, tapped, right):
    room, *_ = asked(family)
    assert room.answer("Sam", tapped)["right"] == right


def test_others_are_told_the_same_whatever_was_answered_or_held():
    def told(held, word, tapped):
        game = stacked("card-1-1 card-2-1", f"{held} card-3-1", pond="card-4-1", deck=DECK)
        room = Lesson.of("Ana", "Sam", game=game)
        ana, _, watcher = room.browse("Ana"), room.browse("Sam"), room.open()
        room.ask("Ana", CAT, word)
        waiting = json.dumps([ana.messages, watcher.messages, room.wake_at])
        room.answer("Sam", tapped)
        return waiting, ana.messages, watcher.messages

    assert told("card-1-2", "le chat", CAT) == told("card-1-2", "la vache", PUPIL)
    assert told("card-1-2", "le chat", None)[0] == told("card-5-1", "le chat", None)[0]


def test_a_call_that_is_sent_again_counts_once_even_across_a_restart():
    room, *_ = asked()
    version = room.state.version
    room.restart()
    assert room.ask("Ana", CAT, "la vache")["right"]
    assert room.browse("Sam")["question"]["target"] == 1
    first = room.answer("Sam", None)
    room.restart()
    assert room.answer("Sam", CAT, version) == first
    assert (len(room.attempts), room.state.game.move_count) == (2, 1)


def test_refusals_count_for_nothing():
    room = Lesson.of("Ana", "Sam")
    room.browse("Sam")
    assert refusal(room.ask, "Ana", COW, "la vache") == "not-held"
    assert refusal(room.ask, "Ana", "nothing", "x") == "bad-request"
    assert refusal(room.ask, "Sam", CAT, "le chat", target=0) == "not-your-turn"
    assert refusal(room.ask, "Ana", CAT, "le chat", version=9) == "old-version"
    assert refusal(room.answer, "Sam", None) == "not-asked"
    assert refusal(Lesson.of("Ana", "Sam", by=None).ask, "Ana", CAT, "le chat") == "no-recall"
    room.ask("Ana", CAT, "le chat")
    assert refusal(room.move, "Ana", Ask(1, DOG)) == "held"
    assert refusal(room.answer, "Ana", None) == "not-asked"
    assert refusal(room.answer, "Sam", COW) == "bad-request"
    assert len(room.attempts) == 1


@pytest.mark.parametrize(("timer", "seconds"), [(None, ANSWER_SECONDS), (10, 10)])
def test_an_unanswered_question_lapses_and_counts_for_nothing(timer, seconds):
    room, *_ = asked(turn_seconds=timer)
    room.wait(seconds - 1)
    assert room.state.game.move_count == 0
    room.wait(1)
    assert (room.state.game.move_count, len(room.attempts)) == (1, 1)
    assert "timeout" not in room.state.game.to_json()


def test_a_reload_keeps_the_question_and_an_absence_ends_it():
    room, _, sam = asked()
    room.close(sam)
    room.wait(5)
    sam = room.browse("Sam")
    assert sam["question"]["target"] == 1
    room.close(sam)
    room.wait(10)
    assert room.state.game.move_count == 1


@pytest.mark.parametrize("command", [(seating.stand_in, 1, None), (seating.leave,)])
def test_a_bot_that_takes_the_seat_ends_the_wait(command):
    room, *_ = asked()
    room.edit("Sam", *command)
    room.wait()
    assert room.state.game.move_count == 1


def test_a_pause_stops_the_wait():
    def pause(edit, paused):
        edit.state.lead = Lead("CLASS", 1, paused=paused)

    room, *_ = asked()
    room.do(room.table.direct, pause, True)
    room.wait(600)
    assert refusal(room.answer, "Sam", CAT) == "paused"
    room.do(room.table.direct, pause, False)
    room.wait(ANSWER_SECONDS - 1)
    assert room.answer("Sam", CAT)["right"]


def test_an_abandoned_games_question_is_void():
    room, ana, _ = asked()
    room.edit("Ana", dealing.to_lobby)
    room.edit("Ana", dealing.start)
    room.wait(100)
    assert (ana["question"], room.state.game.move_count) == (None, 0)


def test_a_lone_learner_has_all_the_time_they_need():
    room = Lesson.of("Ana", bots=["regular"])
    ana = room.browse("Ana")
    room.ask("Ana", DOG, "le chien")
    room.show(ana)
    room.wait(3600)
    assert (ana["question"]["seat"], room.state.game.move_count) == (1, 1)
    room.answer("Ana", None)
    assert room.state.game.move_count == 2


def test_programs_neither_wait_nor_are_waited_for():
    room = Lesson.of("Ana", "Sam")
    room.browse("Ana", answers=False)
    room.browse("Sam")
    before = room.state.version
    assert room.move("Ana", Ask(1, DOG)) == before + 1
    room.ask("Sam", CAT, "le chat", target=0)
    assert room.state.version == before + 2


def test_a_foul_is_played_at_once():
    room = Lesson.of("Ana", "Sam", game=pets(wrong_ask="lose-turn"))
    room.browse("Sam")
    assert COW in room.browse("Ana")["state"]["prompts"]
    assert room.ask("Ana", COW, "la vache")["right"]
    assert room.state.game.turn == 1


def test_choices_are_steady_for_a_position_and_have_the_answer_anywhere():
    places = set()
    room = Lesson.of("Ana", "Sam")
    for _ in range(20):
        room.edit("Ana", dealing.to_lobby)
        room.edit("Ana", dealing.start)
        prompts = room.browse("Ana")["state"]["prompts"]
        assert room.browse("Ana")["state"]["prompts"] == prompts
        for family, candidates in prompts.items():
            words = [each["word"] for each in candidates]
            assert len(set(words)) == 4
            places.add(words.index(DECK.family(family).name))
    assert places == {0, 1, 2, 3}


def test_no_word_is_told_but_in_an_ask_and_its_choices():
    room, rng = Lesson.of("Ana", bots=["regular"], by="typing"), Random(1)
    ana, shown = room.browse("Ana"), []
    while room.state.status == "playing":
        if ana.parts.get("question"):
            room.answer("Ana", None)
        elif prompts := ana["state"].get("prompts"):
            shown += (advise(k, *room.state.view_for_advice("Ana")) for k in ("hint", "memory"))
            room.ask("Ana", rng.choice(list(prompts)), None)
        room.show(ana)
        room.wait(5)
    lines = [line for each in ana.messages for e in each.get("events", []) for line in e["lines"]]
    shown += [ana["cued"], ana["state"], *(line.get("cued", line["text"]) for line in lines)]
    assert {"ask", "draw", "book"} <= {line["kind"] for line in lines}
    text = json.dumps(shown, ensure_ascii=False)
    assert [word for word in WORDS if word in text] == []
    assert "horse" in text


@pytest.mark.parametrize(
    ("words", "cues"),
    [
        ("le chat, 🐈\nle chien, 🐕", {"🐈"}),
        ("taxi, taxi\nchat, cat\nchien, dog", {"taxi"}),
        ("see - saw - seen\ngo - went - gone", {"saw", "seen"}),
        ("because\nfriend\ncould", {"b_c_u_e"}),
        ("chat\tLe chat dort au soleil\nchien\tMon chien a faim", {"Le … dort au soleil"}),
        ("كتاب\tهذا كتابٌ جميل جدا\nبيت\tهذا بيت كبير جدا", {"هذا …ٌ جميل جدا"}),
        ("कल\tकल सूरज निकल आया\nघर\tमेरा घर पास है", {"… सूरज निकल आया"}),
    ],
)
def test_what_a_card_shows(words, cues):
    first = cued_rules(Rules(deck=read_deck(words).deck), ENGLISH).deck.families[0]
    assert {first.name, *(card.label for card in first.cards)} == cues


def test_a_deck_that_is_named_after_its_words_is_renamed():
    deck = read_deck("le chat, cat\nle chien, dog\nla vache, cow").deck
    about = Lesson("human", "human", rules={"deck": deck}, settings={"recall": {}}).about()
    assert "le chat" in about["rules"]["title"]
    assert "le chat" not in json.dumps(about["cued"])


def test_a_photo_is_not_named():
    data = read_deck("Grandma\nRex\nUncle Tom").deck.to_dict()
    data["families"][1]["cards"][0]["photo"] = "a" * 32
    rex = cued_rules(Rules(deck=data), ENGLISH).deck.families[1]
    assert (rex.name, rex.photo) == ("#2", "a" * 32)


@pytest.mark.parametrize(
    ("rules", "option"),
    [
        ({}, "deck"),
        ({"deck": read_deck("🐈\n🐕\n🐄").deck}, "deck"),
        ({"deck": read_deck("猫\n狗\n牛").deck}, "deck"),
        ({"deck": "animals", "ask_for": "card"}, "ask_for"),
    ],
)
def test_a_game_with_nothing_to_recall_is_refused(rules, option):
    assert checked({"rules": rules}, ENGLISH)["ok"]
    problem = checked({"rules": rules, "settings": {"recall": {}}}, ENGLISH)["problem"]
    assert problem["options"] == [option]


def test_two_words_with_one_meaning_are_both_right():
    deck = read_deck("salut, hello\nbonjour, hello\noui, yes\nnon, no").deck
    room = Lesson.of("Ana", "Sam", game=stacked("card-1-1", "card-2-1", deck=deck))
    candidates = room.browse("Ana")["state"]["prompts"]["family-1"]
    assert sorted(each["word"] for each in candidates) == ["non", "oui", "salut"]
    room.browse("Sam")
    assert room.ask("Ana", "family-1", "bonjour")["right"]
    assert room.answer("Sam", "family-2")["right"]


def test_a_built_in_deck_is_recalled_in_the_players_language():
    room = Lesson.of("Ana", "Sam", game=stacked("cat-1", "dog-1", deck="animals"), by="typing")
    body = {"version": room.state.version, "target": 1, "family": "cat", "word": "Le chat"}
    assert room.do(room.table.recall, "Ana", body, best_language("fr"))["right"]


def test_make_ten_lays_out_every_number_and_explains_a_wrong_one():
    room = Lesson.of("Ana", "Sam", game=tens(), by=None)
    ana, _ = room.browse("Ana"), room.browse("Sam")
    choices = {card: [c["word"] for c in each] for card, each in ana["state"]["prompts"].items()}
    assert choices == {card: list("123456789") for card in "13"}
    verdict = room.ask("Ana", "3", "6")
    assert (verdict["remark"], verdict["line"]["text"]) == ("3 and 6 make 9.", "3 and 7 make 10.")
    assert room.state.game.view(0).books[0] == ("3",)
    assert tried(room) == [("Ana", "ask", "7", False, "6")]
    made = report_for(room.state, "Ana", room.attempts, {}, ENGLISH)
    assert [each["word"] for each in made["words"]] == ["3 + 7"]
    hardest = made["hardest"]
    assert Game(Rules.preset("make-ten", deck=hardest), 2, seed=1).rules.pairs_with("3") == "7"


def test_the_order_of_a_list_of_opposites_gives_no_partner_away():
    words = ["hot", "cold", "big", "small", "up", "down"]
    families = [
        Family(word, word, [Card(f"{word}-{n}", word) for n in "12"], partner=words[place ^ 1])
        for place, word in enumerate(words)
    ]
    quiz = Quiz(Rules.preset("make-ten", deck=Deck("Opposites", families)), ENGLISH)
    offers = [[each["word"] for each in quiz.candidates("hot", str(seed))] for seed in range(30)]
    assert {offer.index("cold") for offer in offers} == {0, 1, 2, 3}
    assert not any("hot" in offer for offer in offers)


def test_a_report_is_for_its_pupil_and_after_the_game_for_the_teacher():
    room = Lesson("human", "human", game=pets(), settings={"recall": {}})
    for name in ("Ana", "Sam"):
        room.sit(name)
        room.browse(name)
    room.edit(MAKER, dealing.start)
    room.ask("Ana", CAT, "le chat")
    room.answer("Sam", PUPIL)

    def pupils(key):
        return [
            p["name"] for p in report_for(room.state, key, room.attempts, {}, ENGLISH)["pupils"]
        ]

    assert (pupils("Ana"), pupils("Sam"), pupils(MAKER)) == (["Ana"], ["Sam"], [])
    assert refusal(pupils, None) == "no-token"
    room.play_out()
    room.edit("Sam", seating.leave)
    assert pupils(MAKER) == ["Ana", "Sam"]


def test_a_host_who_plays_is_no_teacher():
    room, *_ = asked()
    assert refusal(report_for, room.state, MAKER, room.attempts, {}, ENGLISH) == "not-allowed"
