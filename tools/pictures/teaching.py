"""The scenes for docs/teach."""

import random
from contextlib import closing

from playwright.sync_api import expect

from gofish.decks import read_deck
from tests.browser.table import ASKABLE, press, skip_waiting
from tests.browser.test_decks import choose_files
from tests.server.support import NAMES, Client, Table, ok
from tools.pictures.playing import go, to_top, wait_for, wait_for_turn
from tools.pictures.studio import LAPTOP

PETS = """Pets
French, English
le chat, cat
le chien, dog
le lapin, rabbit
le cheval, horse
la souris, mouse
le poisson, fish
la tortue, tortoise
l'oiseau, bird
"""
PUPILS = [*NAMES, "Amir", "Bea", "Chen", "Dev", "Femi", "Hana", "Omar", "Zoe"]
# Drawings stand in for a family's photos.
PORTRAITS = {"Grandma": "👵", "Grandpa": "👴", "Baby": "👶", "Rex": "🐕", "Our house": "🏡"}


def with_a_list(page):
    go(page, "Your own words")
    page.get_by_role("textbox", name="Your words").fill(PETS)
    wait_for(page, "8 families: 16 cards")
    wait_for(page, "Saved on this device")
    return page


def word_list(studio):
    page = with_a_list(studio.device(LAPTOP))
    page.get_by_role("textbox", name="Your words").evaluate("it => it.scrollTop = 0")
    page.evaluate("scrollTo(0, 0)")
    studio.shoot(page)


def photos(studio):
    easel, files = studio.device({"width": 320, "height": 320}), {}
    for name, drawing in PORTRAITS.items():
        style = "margin: 0; background: lightblue; font: 220px/320px serif; text-align: center"
        easel.set_content(f'<body style="{style}">{drawing}')
        files[f"{name}.png"] = easel.screenshot()
    page = studio.device(LAPTOP)
    go(page, "Your own words")
    choose_files(page, files, "Add photos")
    wait_for(page, "5 families")
    wait_for(page, "Saved on this device")
    expect(page.locator("image:not([href^='blob:'])")).to_have_count(0)
    studio.shoot(page)


def partners(studio):
    page = studio.device()
    skip_waiting(page)
    go(page, "Choose a game")
    page.get_by_role("radio", name="Make Ten").click()
    press(page, "Deal")
    wait_for_turn(page)
    studio.shoot(page)
    page.locator(ASKABLE).first.click()
    wait_for(page, "and what make")
    studio.shoot(page)


def printing(studio):
    page = studio.device(LAPTOP)
    go(page, "Your own words", "Vocabulary")
    wait_for(page, "10 families: 20 cards")
    page.get_by_role("button", name="Print", exact=True).click()
    wait_for(page, "How to play")
    studio.shoot(page)


def recall(studio):
    page = with_a_list(studio.device())
    skip_waiting(page)
    press(page, "Practise")
    expect(page.get_by_role("switch", name="Hide the words")).to_be_checked()
    to_top(page.get_by_role("heading", name="Recall"), margin=32)
    studio.shoot(page)
    press(page, "Deal")
    page.locator(ASKABLE).first.click()
    wait_for(page, "What is the French word for this card?")
    studio.shoot(page)


def teach(studio):
    """The teacher's screen, once 16 pupils at four tables have made a few asks."""
    teacher = with_a_list(studio.device(LAPTOP))
    press(teacher, "For a class")
    teacher.get_by_label("Class name (optional)").fill("7B French")
    teacher.get_by_role("switch", name="Hide the words").check()
    press(teacher, "Open the class")
    path = f"/classrooms/{teacher.locator('.code').text_content()}"
    with closing((client := Client(studio.url)).closing):
        pupils = [ok(client.call("POST", f"{path}/pupils", name=name))["token"] for name in PUPILS]
        wait_for(teacher, "16 of 16 here")
        press(teacher, "Start")
        wait_for(teacher, "Table 2")
        tables = {}
        for token in pupils:
            code = ok(client.call("GET", path, token))["pupil"]["table"]
            table = tables.setdefault(code, Table(client, code, None))
            table.tokens[table.about(token)["you"]["seat"]] = token
        for seed, table in enumerate(tables.values()):
            recall_badly(table, random.Random(seed), asks=5 + seed)
    return teacher


def recall_badly(table, dice, asks):
    """Two asks in three are given the right word."""
    words = {family.id: family.name for family in read_deck(PETS).deck.families}
    for _ in range(asks):
        seat = table.view()["turn"]
        move = dice.choice(table.view(seat)["legal_moves"])
        word = words[move["what"]] if dice.random() < 2 / 3 else dice.choice([*words.values()])
        asked = {"target": move["target"], "family": move["what"], "word": word}
        ok(table.call("POST", "/recall/ask", table.tokens[seat], version=table.version, **asked))


def lesson(studio):
    teacher = teach(studio)
    teacher.set_viewport_size(LAPTOP | {"height": 480})
    teacher.reload()
    wait_for(teacher, "Table 2")
    studio.shoot(teacher)


def report(studio):
    teacher = teach(studio)
    press(teacher, "End the lesson")
    press(teacher.get_by_role("dialog"), "End the lesson")
    wait_for(teacher, "Lesson over")
    for name in ("Report", "Show it"):
        press(teacher, name)
    wait_for(teacher, "By pupil")
    studio.shoot(teacher)


def privacy(studio):
    teacher = teach(studio)
    teacher.set_viewport_size(LAPTOP | {"height": 480})
    press(teacher, "More")
    wait_for(teacher, "Delete the class")
    studio.shoot(teacher)
    press(teacher, "Delete the class")
    wait_for(teacher, "Delete for good")


SCENES = [word_list, photos, partners, printing, recall, lesson, report, privacy]
