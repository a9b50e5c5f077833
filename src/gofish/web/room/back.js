/**
 * The browser's Back closes a sheet, and doesn't leave the table under it. A sheet needs an entry in
 * the history for that. It stays when the sheet is closed another way, since taking it off would race
 * with whatever comes next, and Back then passes over it.
 */

export class BackClosesSheet {
  #isOnEntry = history.state?.sheet === true;
  #address = location.pathname + location.search;

  /**
   * @param {() => boolean} close says whether there was a sheet to close
   * @param {AbortSignal} signal
   */
  constructor(close, signal) {
    /** @param {PopStateEvent} event */
    const onPop = (event) => {
      if (!this.#isOnEntry || location.pathname + location.search !== this.#address) return;
      event.stopImmediatePropagation();
      this.#isOnEntry = false;
      if (!close()) history.back();
    };
    addEventListener("popstate", onPop, { capture: true, signal });
  }

  sheetIsOpen() {
    if (this.#isOnEntry) return;
    this.#isOnEntry = true;
    history.pushState({ sheet: true }, "");
  }
}
