/**
 * The browser's Back closes a sheet, and doesn't leave the table under it. A sheet needs an entry in
 * the history for that. It stays when the sheet is closed another way, since taking it off would race
 * with whatever comes next, and Back then passes over it.
 */

export class BackClosesSheet {
  #isOnEntry = history.state?.sheet === true;
  #address = location.pathname + location.search;

  /**
   * Whether the move through the history that has just been made was off the sheets' entry.
   * @param {(() => void) | null} closeSheet null when none is open
   */
  takes(closeSheet) {
    if (!this.#isOnEntry || location.pathname + location.search !== this.#address) return false;
    this.#isOnEntry = false;
    if (closeSheet) closeSheet();
    else history.back();
    return true;
  }

  sheetIsOpen() {
    if (this.#isOnEntry) return;
    this.#isOnEntry = true;
    history.pushState({ sheet: true }, "");
  }
}
