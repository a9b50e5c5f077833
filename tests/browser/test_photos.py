"""Photos from a parent's phone to the table, the review, the printer and another device."""

import base64
import json
import re

from playwright.sync_api import expect

from gofish.decks import read_deck
from tests import pictures
from tests.browser.support import HOST_NAME, assert_accessible
from tests.browser.table import play_to_end, press, start_from_setup
from tests.browser.test_decks import card, choose_files, downloaded, paste
from tests.pictures import BLUE, RED, plain

FAMILY = {
    "Aunt_Jo.jpg": pictures.from_a_phone(),
    "Rex.png": plain(BLUE, "PNG"),
    "Week 2.webp": plain(RED, "WEBP"),
    "Gran, 80.jpg": plain((9, 99, 9)),
    "Bo.jpg": plain((200, 200, 9)),
}


def add_photos(page, files):
    choose_files(page, files, "Add photos")


def assert_photos_show(within):
    expect(within.locator("image").first).to_be_attached()
    expect(within.locator("image:not([href^='blob:'])")).to_have_count(0)


def colours(page):
    """Of each family's photo, and then its cards', in the deck as it is downloaded."""
    deck = read_deck(downloaded(page, "Download deck")).deck

    def named(holder):
        colour = holder.photo and pictures.colour_of(deck.photos[holder.photo])
        return colour and ("red" if pictures.is_near(colour, RED) else "blue")

    return {f.name: [named(each) for each in (f, *f.cards)] for f in deck.families}


def test_photos_become_families_and_reach_the_printer_the_table_and_the_review(page, new_page):
    page.goto("/decks/")
    add_photos(page, FAMILY)
    for name in ("Aunt Jo", "Rex", "Week 2", "Gran 80", "Bo"):
        assert_photos_show(card(page, name))
    assert_accessible(page)
    deck = read_deck(downloaded(page, "Download deck")).deck
    pictures.assert_upright_and_bare(deck.photos[deck.families[0].photo])

    page.get_by_role("button", name="Print", exact=True).click()
    expect(page.locator(".photo").first).to_have_css("background-image", re.compile("blob:"))
    assert downloaded(page, "Download the sheet").count(b"data:image/jpeg") == 5
    page.go_back()
    press(page, "Play")
    start_from_setup(page)
    assert_photos_show(page.locator(".hand"))
    play_to_end(page)

    guest, fetched = new_page(), []
    guest.on("request", lambda asked: "photos" in asked.url and fetched.append(asked.url))
    code = page.url.rpartition("/")[2]
    guest.goto(f"/review/?table={code}")
    assert_photos_show(guest.locator("main"))
    assert [url.partition("/api/")[2] for url in fetched] == [f"tables/{code}/photos"]

    record, later = downloaded(guest, "Save"), new_page()
    later.goto("/review/")
    file = {"name": "game.json", "mimeType": "application/json", "buffer": record}
    later.locator("input[type=file]").set_input_files(file)
    assert_photos_show(later.locator("main"))


def test_a_pupil_sees_the_photos_of_a_class_that_was_opened_on_plain_http(new_page, server):
    teacher = new_page(base_url=server.url.replace("127.0.0.1", HOST_NAME))
    teacher.goto("/decks/")
    add_photos(teacher, FAMILY | {"phone.heic": pictures.from_a_phone("HEIF")})
    expect(teacher.get_by_role("alert").filter(has_text="can't read HEIC")).to_be_visible()
    press(teacher, "For a class")
    teacher.get_by_label("Pupils at each").select_option("2")
    in_line = {"status": 202, "json": {"ahead": 0}, "headers": {"Retry-After": "1"}}
    teacher.route("**/api/photos", lambda route: route.fulfill(**in_line), times=1)
    press(teacher, "Open the class")
    (pupil := new_page()).goto(f"/class/?join={teacher.locator('.code').text_content()}")
    pupil.get_by_label("Your first name").fill("Sam")
    press(pupil, "Join")
    expect(teacher.get_by_role("button", name="Sam")).to_be_visible()
    press(teacher, "Start")
    assert_photos_show(pupil.locator(".hand"))


def test_a_photo_goes_on_any_card_and_stays_with_it_when_the_list_changes(page, new_page):
    paste(page, "cat - chat\ndog - chien\n")
    expect(card(page, "chat")).to_be_visible()
    add_photos(page, {"Chat.jpg": plain(RED), "owl.jpg": plain(BLUE)})
    press(page, "Photos for dog")
    page.get_by_role("radio", name="Card 2").check()
    choose_files(page, {"IMG_1.png": plain(BLUE, "PNG")}, "Choose a photo")
    expect(page.get_by_role("button", name="Take it off")).to_be_visible()
    assert_accessible(page)
    press(page, "Close")
    page.get_by_label("Row 2, column 1").fill("puppy")
    assert_photos_show(card(page, "chien"))
    expect(card(page, "puppy")).to_be_visible()
    press(page, "Text")
    page.get_by_role("textbox", name="Your words").press("Control+Home")
    page.keyboard.insert_text("ant - fourmi\n")
    expected = {
        "ant": [None, None, None],
        "cat": ["red", None, None],
        "puppy": [None, None, "blue"],
        "owl": ["blue", None, None],
    }
    assert colours(page) == expected

    for button, name in (("Download deck", "Open a file"), ("Export all", "Import")):
        other = new_page()
        other.goto("/decks/")
        choose_files(other, {"moved.json": downloaded(page, button)}, name)
        expect(other.get_by_role("button", name="Open ant")).to_be_visible()
        other.route("**/api/decks/read", lambda route: None, times=1)  # its reading never comes
        press(other, "Open ant")
        expect(other.get_by_role("textbox", name="Your words")).to_have_value(re.compile("fourmi"))
        other.get_by_role("textbox", name="Your words").press("Control+End")
        other.keyboard.insert_text("\n")
        assert colours(other) == expected


def test_photos_leave_a_line_of_words_as_words_and_wait_for_an_unfinished_list(page):
    paste(page, "could, cat")
    add_photos(page, {"cat.png": plain(RED, "PNG"), "Gran.jpg": plain(BLUE)})
    assert_photos_show(card(page, "Gran"))
    found = {name: each[0] for name, each in colours(page).items()}
    assert found == {"could": None, "cat": "red", "Gran": "blue"}

    press(page, "New deck")
    box = page.get_by_role("textbox", name="Your words")
    box.fill("cat, le chat\ndog, le chien\nhen")
    add_photos(page, {"cat.png": plain(RED, "PNG")})
    expect(page.locator(".toast")).to_contain_text("on no card yet: 1")
    page.get_by_label("Row 3, column 2").fill("la poule")
    assert_photos_show(card(page, "le chat"))

    press(page, "New deck")
    box.fill("1. cat - chat\n2. dog - chien\n3. hen - poule")
    add_photos(page, {"Gran.jpg": plain()})
    assert_photos_show(card(page, "Gran").first)
    expect(card(page, "poule")).to_be_visible()


def test_a_list_and_the_pictures_that_it_names_are_dropped_together(page):
    files = {
        "b.png": plain(BLUE, "PNG"),
        "pets.csv": b"cat,pics/a.jpg\ndog,b.png",
        "a.jpg": plain(),
    }
    page.goto("/decks/")
    expect(page.get_by_role("textbox", name="Your words")).to_be_visible()
    page.evaluate(
        """files => {
            const dataTransfer = new DataTransfer();
            for (const [name, data] of Object.entries(files))
                dataTransfer.items.add(new File([new Uint8Array(data)], name));
            document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
        }""",
        {name: list(data) for name, data in files.items()},
    )
    assert_photos_show(card(page, "dog"))
    assert {name: each[0] for name, each in colours(page).items()} == {"cat": "red", "dog": "blue"}


def test_each_picture_that_cant_be_used_is_named_and_the_others_are_added(page):
    page.goto("/decks/")
    bad = {"logo.svg": pictures.SVG, "bomb.png": pictures.png_bomb(), "cut.jpg": plain()[:30]}
    add_photos(page, bad | {"phone.heic": pictures.from_a_phone("HEIF")})
    told = page.get_by_role("alert").filter(has_text="left out").locator("p")
    causes = ("logo.svg.*isn't a JPEG", "bomb.png.*36 megapixels", "cut.jpg.*damaged")
    expect(told).to_have_text([re.compile(each) for each in causes])
    (jpeg,) = json.loads(downloaded(page, "Download deck"))["photos"].values()
    pictures.assert_upright_and_bare(base64.b64decode(jpeg))
