"""Lines at the top of a list that say how to read it: ours, Excel's and Anki's."""

import re
from dataclasses import dataclass, field

from gofish.decks.cells import checked, tidy
from gofish.decks.choices import quoted
from gofish.decks.notices import Notices
from gofish.decks.setting_lines import Setting, dialogue_lines, read_setting, without_cells_beside
from gofish.text.messages import Message
from gofish.wire.decks import PARTNER_COPIES, ColumnJob

_SEP_LINE = re.compile(r'"?sep=([\t|;,/-])"?[ ,;\t]*')
_ANKI = re.compile(
    r'"?# ?(?P<name>separator|html|columns|if matches|match scope|(?:guid|notetype|deck|tags)'
    r"(?: column)?) ?:(?P<value>.*)",
    re.IGNORECASE,
)
_OUR_LINES = 6
_ANKI_LINES = 20


@dataclass
class Settings:
    """`likely_separator` is Anki's, which a spreadsheet may since have saved over.

    `dialogue` holds fields of `Choices`.
    """

    title: str | None = None
    question: str | None = None
    dialogue: dict[str, str] = field(default_factory=dict)
    languages: list[str | None] | None = None
    keep_markup: bool = False
    partner_copies: int | None = None
    separator: str | None = None
    likely_separator: str | None = None
    header_row: int | None = None
    from_anki: bool = False
    columns: dict[int, ColumnJob] = field(default_factory=dict)


def take_settings(text: str, notices: Notices) -> tuple[str, Settings]:
    """The text with those lines blank, so that the other rows keep their numbers."""
    settings = Settings()
    *lines, rest = (text + "\n").split("\n", _ANKI_LINES)
    if told := _SEP_LINE.fullmatch(lines[0]):
        settings.separator, lines[0] = told[1], ""
    _take_ankis(lines, settings, notices)
    own = without_cells_beside(lines)
    crowded = {place for place, line in enumerate(lines) if own[place] != line}
    dialogue = dialogue_lines(own)
    _take_ours(own, {each.place for each in dialogue}, settings, notices)
    for each in dialogue:
        _take_dialogue(each, settings, notices)
        own[each.place] = ""
    for place in sorted(crowded):
        if own[place]:
            own[place] = lines[place]  # it was no setting after all
        else:
            notices.add("note", Message("reader-beside-setting", row=place + 1), row=place + 1)
    return "\n".join([*own, rest]), settings


def _take_ankis(lines: list[str], settings: Settings, notices: Notices) -> None:
    marked = [n for n, line in enumerate(lines) if _ANKI.match(line)]
    if not marked or any(line.strip(' ,;\t"')[:1] not in "#" for line in lines[: marked[0]]):
        return
    for place, line in enumerate(lines):
        found = _ANKI.match(line)
        if found is None:
            # Anki passes over comments too.
            if line.startswith("#") and (place < marked[-1] or not re.search("[\t,;|]", line)):
                lines[place] = ""
            continue
        name, raw = found["name"].lower(), found["value"]
        value, lines[place] = tidy(raw.strip(' ,;\t"')), ""
        if name == "separator":
            settings.likely_separator = value.lower().replace("pipe", "bar") or raw[:1]
        elif name == "columns":
            settings.header_row, lines[place] = place + 1, raw
        elif name == "deck" and value:
            settings.title = checked(value.rpartition("::")[2].strip() or value, place + 1)
        elif name.endswith("column") and re.fullmatch(r"[1-9]\d?", value):
            settings.columns[int(value) - 1] = "section" if name == "deck column" else "skip"
    settings.from_anki = True
    notices.add("anki", Message("reader-anki"))


def _take_ours(lines: list[str], taken: set[int], settings: Settings, notices: Notices) -> None:
    places = [place for place in range(len(lines)) if place not in taken][:_OUR_LINES]
    top = (read_setting(place, lines[place]) for place in places)
    ours = {each.place: each for each in top if each and not each.is_dialogue}
    has_other_colons = any(": " in lines[place] for place in places if place not in ours)
    for place, name, value, is_lower_case in ours.values():
        # "title: le titre" is a word and its translation.
        if is_lower_case and name != "question" and has_other_colons:
            continue
        if value and _take(name, checked(value, place + 1), settings, notices):
            lines[place] = ""


def _take_dialogue(line: Setting, settings: Settings, notices: Notices) -> None:
    settings.dialogue[line.name] = checked(line.value, line.place + 1)
    if line.value:
        part = line.name.replace("_", "-")
        notices.add("dialogue", Message(f"reader-took-{part}", text=quoted(line.value)))


def _take(name: str, value: str, settings: Settings, notices: Notices) -> bool:
    is_language = name == "languages" or (name == "language" and (value.istitle() or not value[5:]))
    if name == "title" and settings.title is None:
        settings.title = value
        notices.add("title", Message("reader-took-title", text=quoted(value)))
    elif name == "question" and settings.question is None and "{}" in value:
        settings.question = value
        notices.add("question", Message("reader-took-question", text=quoted(value)))
    elif is_language and settings.languages is None:
        settings.languages = [*re.split(r" ?[,;] ?| ", value)]
        notices.add("languages", Message("reader-took-languages", text=quoted(value)))
    elif name == "markup" and value.lower() == "keep":
        settings.keep_markup = True
    elif name == "partners":
        settings.partner_copies = int(value[0]) if value[0].isdigit() else PARTNER_COPIES[0]
    else:
        return False
    return True
