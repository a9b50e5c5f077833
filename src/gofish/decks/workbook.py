"""One sheet of an xlsx workbook as tab-separated text, each cell as the spreadsheet shows it."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice
from typing import Any

import openpyxl
from openpyxl.cell.read_only import EMPTY_CELL

from gofish.decks.choices import (
    MAX_FILE_BYTES,
    MAX_LIST,
    MAX_ROWS,
    MAX_UNPACKED_BYTES,
    Fix,
    ListError,
    Notice,
    quoted,
    too_large,
)
from gofish.decks.decoding import not_a_list
from gofish.decks.formats import as_shown
from gofish.decks.saving import tab_separated

_MAX_PARTS = 500
_MAX_SHEETS = 50
_COVER_CELLS = 2
_MAX_ELEMENTS = 120_000
_MAX_STYLE_ELEMENTS = 20_000
_MAX_CELLS = 60_000
_LAST_ROW = 1_048_576
# The empty cells before a row's last are stepped through too, though faster than real ones.
_MAX_STEPS = 2_000_000
_STEPS_A_REAL_CELL = 12
_ESCAPED = re.compile(r"_x([0-9A-Fa-f]{4})_")


def read_workbook(
    data: bytes, sheet: str | None, notices: list[Notice]
) -> tuple[str, tuple[str, ...]]:
    """The text of the chosen sheet, or the first with a list, and the names of all the sheets."""
    try:
        with warnings.catch_warnings():
            # They are about parts that don't matter here, such as data validation.
            warnings.simplefilter("ignore")
            return _Workbook(data, notices).read(sheet)
    except ListError:
        raise
    except Exception:  # Zip, XML and openpyxl each raise many kinds for a damaged file.
        raise ListError(
            "bad-workbook",
            "The workbook is damaged. Open it and save it again, or paste its cells.",
        ) from None


class _Workbook:
    def __init__(self, data: bytes, notices: list[Notice]) -> None:
        self.notices = notices
        self.steps = 0
        parts = _unpack(data)
        if any(map(_is_image, parts)):
            notices.append(Notice("The workbook's images were left out: a picture is an emoji."))
        self.values = _load(parts, formulas=False)
        has_formulas = any(re.search(rb"[<:]f[ >]", part) for part in parts.values())
        self.formulas = _load(parts, formulas=True) if has_formulas else None

    def read(self, chosen: str | None) -> tuple[str, tuple[str, ...]]:
        sheets = self.values.worksheets
        names = tuple(each.title for each in sheets if each.sheet_state == "visible")
        if chosen is not None:
            return self._text(_find_sheet(chosen, names)), names
        sizes = {name: len(list(islice(self._cells(name), _COVER_CELLS + 1))) for name in names}
        if not any(sizes.values()):
            return "", names
        # The first of the fullest, which passes over a cover sheet.
        name = max(names, key=lambda each: sizes[each])
        if others := [each for each in names if sizes[each] and each != name]:
            self.notices.append(
                Notice(
                    f"Only the sheet {quoted(name)} was read, "
                    f"not {', '.join(map(quoted, others))}.",
                    tuple(Fix("sheet", each, f"Read {quoted(each)}") for each in others[:6]),
                )
            )
        return self._text(name), names

    def _cells(self, name: str, book: Any = None) -> Iterator[Any]:
        """The cells that hold something. A sheet's stated size is often wrong, so it is unused."""
        sheet = (book or self.values)[name]
        sheet.reset_dimensions()
        rows = sheet.iter_rows()
        for row in filter(None, islice(rows, _LAST_ROW)):
            real = [cell for cell in row if cell is not EMPTY_CELL]
            self.steps += 1 + len(row) + _STEPS_A_REAL_CELL * len(real)
            if self.steps > _MAX_STEPS:
                raise too_large("its cells are too many or too far apart. Copy the words out")
            yield from (cell for cell in real if cell.value is not None or cell.data_type == "str")
        if next(rows, None) is not None:
            raise ValueError("No spreadsheet has so many rows.")

    def _text(self, name: str) -> str:
        found: dict[int, dict[int, str]] = {}
        length = 0
        for cell in self._cells(name):
            text = found.setdefault(cell.row, {})[cell.column] = self._cell_text(cell)
            # Any number of cells can share one long text.
            if (length := length + len(text)) > MAX_FILE_BYTES:
                raise too_large(f"its cells hold over {MAX_FILE_BYTES >> 20} MiB of text")
            if len(found) > MAX_ROWS:
                raise too_large(f"a list has at most {MAX_LIST:,} rows")
        for cell in self._cells(name, self.formulas) if self.formulas else ():
            if cell.data_type == "f" and cell.column not in found.get(cell.row, ()):
                raise ListError(
                    "bad-cell",
                    f"Row {cell.row} has a formula with no saved result, in {cell.coordinate}. "
                    "Open the workbook and save it again.",
                    cell.row,
                )
        if (last := max(found, default=0)) > 10 * MAX_ROWS:
            raise ListError("bad-cell", f"Row {last} lies far below any list. Clear it.", last)
        columns = sorted({column for row in found.values() for column in row})
        if len(columns) * len(found) > _MAX_CELLS:
            raise too_large(f"it has {len(columns):,} columns")
        return tab_separated(
            [found[n].get(c, "") for c in columns] if n in found else [] for n in range(1, last + 1)
        )

    def _cell_text(self, cell: Any) -> str:
        if cell.data_type == "e":
            raise ListError(
                "bad-cell",
                f"Row {cell.row} shows the error {quoted(str(cell.value))} in {cell.coordinate}.",
                cell.row,
            )
        if cell.value is None or isinstance(cell.value, str):
            return _ESCAPED.sub(lambda found: chr(int(found[1], 16)), cell.value or "")
        text, doubt = as_shown(cell.value, cell.number_format or "General")
        if doubt:
            self.notices.append(
                Notice(
                    f"Row {cell.row}: {cell.coordinate} holds {doubt}, read as {quoted(text)}. "
                    "Format the cell as text to keep what was typed."
                )
            )
        return text


def _unpack(data: bytes) -> dict[str, bytes]:
    """Every part, after checks that bound the time and memory that reading them can take."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        listed = archive.infolist()
        names = {part.filename for part in listed}
        if not any(name.startswith("xl/") and name.endswith(".xml") for name in names):
            raise not_a_list("a document or archive that isn't an xlsx workbook")
        if len(listed) > _MAX_PARTS or sum(part.file_size for part in listed) > MAX_UNPACKED_BYTES:
            raise too_large(f"unpacked, a workbook may be {MAX_UNPACKED_BYTES >> 20} MiB at most")
        if any(part.compress_type > zipfile.ZIP_DEFLATED for part in listed):
            raise ValueError("Spreadsheets only deflate.")
        parts = {}
        for part in listed:
            # Asking for the stated size keeps a part that lies about it from unpacking further.
            with archive.open(part) as file:
                parts[part.filename] = file.read(part.file_size + 1)
    texts = [part.replace(b"\0", b"") for name, part in parts.items() if not _is_image(name)]
    if any(b"<!DOCTYPE" in text for text in texts):
        raise ValueError("Entities could expand past the limit, and no spreadsheet writes them.")
    if sum(len(re.findall(rb"[<:]sheet\s", text)) for text in texts) > _MAX_SHEETS:
        raise too_large(f"it has over {_MAX_SHEETS} sheets")
    styles = _elements(parts.get("xl/styles.xml", b""))
    if sum(map(_elements, texts)) > _MAX_ELEMENTS or styles > _MAX_STYLE_ELEMENTS:
        raise too_large("it has too many cells or styles. Copy the words out")
    return parts


def _elements(xml: bytes) -> int:
    return xml.count(b"<") - xml.count(b"</")


def _is_image(name: str) -> bool:
    return name.startswith("xl/media/")


def _load(parts: dict[str, bytes], *, formulas: bool) -> Any:
    """openpyxl gets a new archive, of only the parts that were checked."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, part in parts.items():
            if not _is_image(name):
                archive.writestr(name, part)
    return openpyxl.load_workbook(packed, read_only=True, data_only=not formulas, keep_links=False)


def _find_sheet(chosen: str, names: tuple[str, ...]) -> str:
    by_number = {str(number): name for number, name in enumerate(names, 1)}
    if found := (by_number | {name.lower(): name for name in names}).get(chosen.lower()):
        return found
    raise ListError(
        "bad-choice",
        f"There is no sheet {quoted(chosen)}. The sheets are {', '.join(map(quoted, names))}.",
    )
