"""Photos from folders and lists, in saved decks, and in print."""

import io
import json
import random
import subprocess
import sys

import pytest
from PIL import Image

from gofish import Game, GoFishError, Rules
from gofish.decks import Choices, load_deck, pick_families, print_sheet, read_deck, save_deck
from gofish.decks.photos import packing
from gofish.decks.photos.cleaning import cleaned
from gofish.engine.deck import Deck
from tests import pictures
from tests.pictures import BLUE, RED, colour_of, is_near, plain

GREEN = (30, 160, 30)


def folder(path, files):
    for name, content in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return path


@pytest.fixture
def pets(tmp_path):
    files = {"cat.jpg": plain(RED), "dog.png": plain(BLUE, "PNG"), "hen.webp": plain(GREEN, "WEBP")}
    return folder(tmp_path / "Pets", files)


def listed(pets, text, **choices):
    return load_deck(folder(pets, {"list.csv": text}) / "list.csv", Choices(**choices))


def shows(deck, holder, colour):
    return is_near(colour_of(deck.photos[holder.photo]), colour)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIF"])
def test_a_phones_picture_is_turned_upright_shrunk_and_stripped(kind):
    pictures.assert_upright_and_bare(cleaned(pictures.from_a_phone(kind)))


@pytest.mark.parametrize(
    ("data", "colour"),
    [
        (plain((0, 0, 0, 0), "PNG", mode="RGBA"), (255, 255, 255)),
        (plain(0, "PNG", mode="P", transparency=0), (255, 255, 255)),
        (plain(0x8000, "PNG", mode="I;16", size=(900, 900)), (128, 128, 128)),
        (plain((0, 255, 255, 0), mode="CMYK"), (255, 0, 0)),
        (plain(90, mode="L"), (90, 90, 90)),
        (plain(RED, icc_profile=b"not a profile", exif=b"Exif\0\0junk"), RED),
    ],
    ids=["clear", "clear palette", "16 bits", "for printers", "grey", "damaged tags"],
)
def test_every_kind_of_pixel_keeps_its_look(data, colour):
    assert is_near(colour_of(cleaned(data)), colour)


def test_the_busiest_picture_fits_a_saved_deck():
    noise = Image.frombytes("RGB", (640, 640), random.Random(1).randbytes(3 * 640 * 640))
    noise.point(lambda level: 255 * (level > 127)).save(file := io.BytesIO(), "PNG")
    assert len(cleaned(file.getvalue())) < packing.MAX_PHOTO_BYTES


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: pictures.SVG, "isn't a JPEG, PNG, WebP or HEIC"),
        (lambda: plain(kind="GIF"), "isn't a JPEG"),
        (lambda: b"", "isn't a JPEG"),
        (lambda: pictures.from_a_phone()[:2000], "damaged"),
        (lambda: b"\0\0\0\x18ftypheic" + bytes(99), "damaged"),
        (lambda: plain() + bytes(50 << 20), "larger than 50 MB"),
        (lambda: pictures.jpeg_bomb(), "210 megapixels"),
        (lambda: pictures.jpeg_bomb(9000, progressive=True), "36 megapixels"),
    ],
)
def test_what_is_no_usable_picture_is_refused_with_the_cause(make, cause):
    with pytest.raises(GoFishError, match=cause):
        cleaned(make())


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux holds a process to the cap.")
def test_a_bomb_is_refused_with_less_memory_than_its_pixels_would_take(tmp_path):
    folder(tmp_path, {"bomb.png": pictures.png_bomb(), "cat.jpg": plain(size=(8000, 6000))})
    script = (
        "import resource, sys; resource.setrlimit(resource.RLIMIT_AS, (200 << 20,) * 2);"
        "from gofish.decks import load_deck; read = load_deck(sys.argv[1]);"
        "print(len(read.deck.photos), read.notices[0].text)"
    )
    said = subprocess.check_output([sys.executable, "-c", script, tmp_path], text=True)
    assert said.startswith("1 The picture “bomb.png” was left out. It measures 20")


def test_a_folder_makes_a_family_of_each_picture_and_names_what_it_leaves_out(pets):
    others = {"._cat.jpg": b"x", "notes.txt": "x", "logo.svg": pictures.SVG, "Cat.png": plain()}
    folder(pets, others | {"Aunt_Jo 10.JPG": plain(), "Aunt_Jo 9.jpeg": plain()})
    deck, _, notices, *_ = load_deck(pets)
    assert deck.name == "Pets"
    assert [f.name for f in deck.families] == [
        "Aunt Jo 9",
        "Aunt Jo 10",
        "cat",
        "Cat 2",
        "dog",
        "hen",
    ]
    assert shows(deck, deck.families[4], BLUE)
    assert [each.text.split("”")[0] for each in notices] == ["The picture “logo.svg"]


def test_a_pick_from_a_large_folder_opens_only_its_own_pictures(tmp_path):
    folder(tmp_path, {f"{n}.png": plain((n, 0, 255 - n), "PNG") for n in range(201)})
    with pytest.raises(GoFishError, match="201 families"):
        load_deck(tmp_path)
    reading = load_deck(tmp_path, Choices(families=3), seed=1)
    assert (len(reading.deck.photos), reading.listed) == (3, 201)


@pytest.mark.parametrize(
    "text",
    [
        "cat,cat.jpg\ndog,dog.png\nhen,hen.webp",
        "Photo;Word\nCAT.JPG;cat\n./dog.png;dog\nhen.webp;hen",
        "cat - le chat - cat.jpg\ndog - le chien - dog.png\nhen - la poule - 🐔",
        "cat.jpg\ndog.png\nhen.webp",
        "more/cat.jpg\nmore/dog.png\nmore/hen.webp",
        "cat\tmore\\cat.jpg\ndog\tmore\\dog.png\nhen\t",
    ],
)
def test_a_list_names_picture_files_beside_it(pets, text):
    folder(pets / "more", {each.name: each.read_bytes() for each in pets.iterdir()})
    deck = listed(pets, text).deck
    assert [family.name for family in deck.families] == ["cat", "dog", "hen"]
    assert shows(deck, deck.families[0], RED)
    assert shows(deck, deck.families[1], BLUE)


@pytest.mark.parametrize(
    "text",
    [
        "cat,cat.jpg,dog,dog.png\nhen,hen.webp,egg,",
        "Family,Card,Picture\nFur,cat,cat.jpg\nFur,dog,dog.png\nFarm,hen,hen.webp\nFarm,egg,",
    ],
)
def test_each_card_can_have_its_own_photo(pets, text):
    deck = listed(pets, text).deck
    (cat, dog), (hen, egg) = (family.cards for family in deck.families)
    assert all(shows(deck, *each) for each in ((cat, RED), (dog, BLUE), (hen, GREEN)))
    assert egg.photo is deck.families[1].photo is None


def test_a_list_reaches_no_link_and_nothing_outside_its_folder(pets):
    outside = folder(pets.parent, {"private.jpg": plain()}) / "private.jpg"
    names = ["../private.jpg", str(outside), "https://pictures.test/cat.jpg", "gone.png"]
    if sys.platform != "win32":
        (pets / "link.jpg").symlink_to(outside)
        names.append("link.jpg")
    reading = listed(pets, "".join(f"{'abcde'[n]}x,{name}\n" for n, name in enumerate(names)))
    assert len(reading.deck.families) == len(names)
    assert not reading.deck.photo_ids
    told = [each.text for each in reading.notices if each.code == "photo"]
    assert len(told) == len(names)
    assert "Links aren't followed" in told[2]


def test_the_names_of_files_are_words_where_no_files_are():
    assert read_deck("a.jpg\nb.png").deck.families[0].name == "a.jpg"


def test_a_deck_with_photos_is_one_file_that_may_be_larger_than_a_list(tmp_path):
    for n in range(4):
        noise = random.Random(n).randbytes(3 * 640 * 640)
        Image.frombytes("RGB", (640, 640), noise).save(tmp_path / f"{n}.jpg", quality=95)
    deck, path = load_deck(tmp_path).deck, tmp_path / "deck.json"
    save_deck(deck, path)
    assert path.stat().st_size > 1 << 20
    again = load_deck(path).deck
    assert (again, again.photos) == (deck, deck.photos)
    save_deck(pick_families(again, 2, seed=1), path)
    assert len(json.loads(path.read_text("utf-8"))["photos"]) == 2


def test_a_saved_deck_holds_only_jpeg_under_ids_that_are_safe_in_a_page(pets):
    deck = load_deck(pets).deck
    data = deck.to_dict() | {"photos": packing.packed({deck.photo_ids[0]: pictures.SVG})}
    with pytest.raises(GoFishError, match="isn't a JPEG"):
        read_deck(json.dumps(data))
    data["families"][0]["photo"] = "https://pictures.test/cat.jpg"
    with pytest.raises(GoFishError, match="names a photo"):
        Deck.from_dict(data)


def test_too_many_photos_are_refused(pets, monkeypatch):
    monkeypatch.setattr(packing, "MAX_PHOTOS", 2)
    with pytest.raises(GoFishError, match="2 photos at most"):
        listed(pets, "cat.jpg\ndog.png\nhen.webp")


def test_a_sheet_holds_each_photo_once_and_a_record_holds_none(pets):
    rules = Rules.preset(deck=load_deck(pets).deck, hand_size=3)
    sheet = print_sheet(rules)
    assert sheet.count("data:image/jpeg") == 3
    assert sheet.count('role="img" aria-label="cat"') == 4
    record = Game(rules, players=2, seed=1).to_json()
    assert "/9j/" not in record
    assert Game.from_json(record).rules.deck == rules.deck


def test_a_saved_deck_is_opened_saved_and_printed_without_pillow(pets):
    save_deck(load_deck(pets).deck, path := pets / "pets.json")
    script = (
        "import sys; sys.modules['PIL'] = None;"
        "from gofish import Rules; from gofish.decks import *; import gofish.decks.jobs;"
        "deck = load_deck(sys.argv[1]).deck; save_deck(deck, sys.argv[1]); read_deck('a,b\\nc,d');"
        "print(print_sheet(Rules.preset(deck=deck)).count('data:image'))"
    )
    assert subprocess.check_output([sys.executable, "-c", script, path], text=True) == "3\n"


def test_a_photo_with_damaged_tags_is_taken_without_a_warning(recwarn):
    nine_tags_promised = b"Exif\0\0II*\0\x08\0\0\0\x09\0cut"
    assert is_near(colour_of(cleaned(plain(exif=nine_tags_promised))), RED)
    assert not recwarn
