"""Any deck as one HTML file of poker-size cards, to print and cut."""

from gofish.decks.printing.sheet import PAPERS, Sheet, lay_out, print_sheet, usual_preset

__all__ = ["PAPERS", "Sheet", "lay_out", "print_sheet", "usual_preset"]
