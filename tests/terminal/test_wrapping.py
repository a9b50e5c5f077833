"""Breaking lines, with and without spaces."""

import pytest
from rich.console import Console
from rich.text import Text

from gofish.terminal.widths import wrapped


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("Sam has no sevens", ["Sam has no", "sevens"]),
        ("就算落空了，也能摸牌", ["就算落空", "了，也能摸", "牌"]),
        ("请你输入“帮助”", ["请你输入", "“帮助”"]),
        ("概率大约41%。", ["概率大约", "41%。"]),
        ("Al 你有没有红桃10", ["Al 你有没", "有红桃10"]),
    ],
)
def test_lines_are_filled_and_keep_numbers_whole_and_marks_in_place(text, lines):
    assert [line.plain.rstrip() for line in wrapped(Text(text), 10, Console())] == lines
