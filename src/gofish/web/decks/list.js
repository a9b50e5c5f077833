/** The deck being worked on: its draft, which is saved as it changes, and its latest reading. */

import { newToken } from "../lib/api.js";
import { t } from "../lib/messages.js";
import { load, save } from "../lib/storage.js";
import { isSavedDeck, newDraft } from "../library/drafts.js";
import { ownDeck, readUnread, removedDecks, watchLibrary } from "../library/library.js";
import { followRenames, keysOf, withPlaced } from "../library/placing.js";
import { choicesOf, NOTHING, readDraft } from "../library/reading.js";
import { Keeper } from "./keeper.js";
import { linesOf, moved, rowMoves, withCell } from "./lines.js";

/**
 * @import { FixData } from "../lib/wire.js"
 * @import { Draft, Entry } from "../library/types.js"
 *
 * @typedef {"columns" | "rows" | "cells"} ByPlace
 */

const TYPING_PAUSE_MS = 400;
const BY_PLACE = ["columns", "rows", "cells"];
const OF_A_FILE = ["sheet", "hidden", "encoding"];

/**
 * @param {Draft} draft
 * @returns {Entry}
 */
function newEntry(draft) {
  return { id: newToken(), draft, deck: null, changed: 0 };
}

export class WordList {
  reading = NOTHING;
  gridStart = 0;
  /** Before it is read, or a key pressed meanwhile would put the last deck's text in its place. */
  onOpened = () => {};
  onRead = () => {};
  onSaved = () => {};
  /** Another deck is being worked on, and this one was left behind. */
  onLeft = (/** @type {Entry} */ _entry) => {};
  /** An earlier deck is being worked on again, and the later one stays if it came to anything. */
  onBack = (/** @type {Entry} */ _entry, /** @type {Entry | null} */ _later) => {};
  /** The id of the deck that was open here when another tab removed it. */
  removedId = "";
  #keeper = new Keeper(newEntry(newDraft()));
  /** The decks that the box's Undo can come back to. @type {Keeper[]} */
  #left = [];
  /** The deck as it was before the deletions that are all that has happened since. @type {Entry | null} */
  #unerased = null;
  /** The families as they last stood, to tell a retyped word from a new one. */
  #families = { keys: /** @type {string[]} */ ([]), pick: "", lines: 0 };
  #timer = 0;
  #asked = 0;
  #stale = true;
  /** Whether the draft has only been looked at since it was opened. */
  #untouched = true;
  #following = false;

  constructor() {
    // A tab stays with its own deck through a reload. A new one opens the device's latest.
    const entry = ownDeck(history.state?.deck ?? load("open-deck", ""));
    this.#workOn(new Keeper(entry ?? newEntry(newDraft())));
    watchLibrary(() => this.#follow());
  }

  get id() {
    return this.#keeper.entry.id;
  }

  get draft() {
    return this.#keeper.entry.draft;
  }

  /** The latest deck that was read, which outlasts a slip in typing. */
  get shape() {
    return this.#keeper.entry.deck;
  }

  /** @param {Entry} entry */
  open(entry) {
    this.#left = [];
    this.#workOn(new Keeper(entry));
    this.onOpened();
    return this.#read();
  }

  /**
   * Begin another deck. It joins the library once it is changed or used.
   * @param {Draft} draft
   */
  start(draft = newDraft()) {
    return this.open(newEntry(draft));
  }

  /**
   * @param {string} text
   * @param {boolean} [afresh] whether it took the place of all that was there
   */
  edit(text, afresh = false) {
    const left = this.#left.find(
      ({ entry }) => text === linesOf(entry.draft.text).join("\n") && ownDeck(entry.id),
    );
    if (left || afresh) this.#unerase();
    const keeper = this.#keeper;
    if (left) {
      // The box's own Undo has brought an earlier deck's list back.
      const stays = this.#isWorthKeeping();
      if (!stays) this.draft.text = "";
      this.#left = [...this.#left.filter((each) => each !== left), ...(stays ? [keeper] : [])];
      this.#workOn(left);
      this.onBack(left.entry, stays ? keeper.entry : null);
      this.#read();
      return;
    }
    if (afresh && this.#isList() && keeper.entry.changed) {
      this.#workOn(new Keeper(newEntry(newDraft())));
      this.#left.push(keeper);
      this.onLeft(keeper.entry);
    } else if (afresh && this.draft.text.trim()) {
      const { photos, placed } = this.draft;
      Object.assign(keeper.entry, { draft: newDraft({ photos, placed }), deck: null });
    }
    const isErasing = text.length < linesOf(this.draft.text).join("\n").length;
    const unerased = this.#unerased ?? (isErasing ? structuredClone(this.#keeper.entry) : null);
    this.#setText(text);
    this.readSoon();
    if (isErasing) this.#unerased = unerased;
  }

  /** Rubbing a list out key by key leaves it as whole as deleting it at once does. */
  #unerase() {
    const whole = this.#unerased;
    this.#unerased = null;
    if (!whole || 2 * this.draft.text.length > whole.draft.text.length) return;
    Object.assign(this.#keeper.entry, { draft: whole.draft, deck: whole.deck, unread: true });
  }

  #isList() {
    return /[\n\t,;]/.test(this.draft.text.trim()) || Boolean(this.shape?.families[1]);
  }

  /** Anything more than a slip of the finger. */
  #isWorthKeeping() {
    const { choices, photos } = this.draft;
    return this.#isList() || Object.keys({ ...choices, ...photos }).length > 0;
  }

  /** Whether the file has what its text lacks: other sheets, hidden cells or other encodings. */
  get fileHoldsMore() {
    const { sheets, notices } = this.reading;
    const offered = [...notices.flatMap(({ fixes }) => fixes), ...this.draft.overruled];
    const isDoubted =
      notices.some(({ code }) => code === "encoding") ||
      this.choice("encoding") ||
      offered.some(({ choice }) => OF_A_FILE.includes(choice));
    return this.draft.file !== null && (sheets.length > 1 || Boolean(isDoubted));
  }

  /**
   * @param {number} row
   * @param {number} place from 0
   * @param {string} value
   */
  editCell(row, place, value) {
    const { grid } = this.reading;
    if (!grid) return;
    const hasEdits = Object.keys(this.choice("cells") ?? {}).some((at) => at.startsWith(`${row}:`));
    const text =
      hasEdits || this.fileHoldsMore ? null : withCell(this.draft.text, grid, row, place, value);
    if (text === null) this.setPlace("cells", `${row}:${place + 1}`, value);
    else this.#setText(text);
    // The next key may come before the next reading.
    const shown = grid.rows.find(({ number }) => number === row);
    if (shown) shown.cells[place] = value;
    else {
      const cells = grid.columns.map((_, n) => (n === place ? value : ""));
      grid.rows.push({ number: row, cells, job: "cards", section: null, left_out: null });
    }
    this.readSoon();
  }

  /** @param {string} name */
  choice(name) {
    return choicesOf(this.draft)[name];
  }

  /**
   * @param {ByPlace} choice
   * @param {string} place
   * @param {string} value
   */
  setPlace(choice, place, value) {
    const label = t(`page-grid-your-${choice}`);
    this.#put({ choice, value: { ...this.choice(choice), [place]: value }, label });
  }

  /** @param {FixData} fix */
  overrule(fix) {
    const { choice } = fix;
    if (choice === "families") this.draft.choices.families = fix.value;
    else if (BY_PLACE.includes(choice) && this.choice(choice)) {
      this.#put({ ...fix, label: t(`page-grid-your-${/** @type {ByPlace} */ (choice)}`) });
    } else {
      if (choice === "sheet") this.#leaveSheet();
      this.#put(fix);
    }
    return this.read();
  }

  /** @param {string} choice */
  undo(choice) {
    if (choice === "sheet") this.#leaveSheet();
    this.draft.overruled = this.draft.overruled.filter((fix) => fix.choice !== choice);
    return this.read();
  }

  /** @param {number} start */
  turnTo(start) {
    this.gridStart = start;
    return this.#read();
  }

  /** After a change that more may follow. */
  readSoon() {
    this.#touch();
    this.#forgetAsking();
    this.#timer = setTimeout(() => this.#read(), TYPING_PAUSE_MS);
  }

  /** After a change. */
  read() {
    this.#touch();
    return this.#read();
  }

  /** The deck as the list stands this moment, even in the pause after typing. */
  async deck() {
    if (this.#stale) await this.#read();
    return this.reading.deck;
  }

  /** @param {{ even?: boolean }} [options] */
  saved(options) {
    return this.#keeper.save(options);
  }

  async #read() {
    const asked = this.#forgetAsking();
    const reading = await readDraft(this.draft, this.gridStart);
    if (asked !== this.#asked) return;
    if (this.gridStart && reading.grid?.rows.length === 0) {
      await this.turnTo(0);
      return;
    }
    const { entry } = this.#keeper;
    const before = JSON.stringify(entry.deck);
    if (reading.source) this.draft.text = reading.source.text;
    if (reading.deck) this.#followRenames(keysOf(reading.deck));
    this.reading = {
      ...reading,
      deck: reading.deck && withPlaced(reading.deck, this.draft.placed),
    };
    this.#stale = reading.problem?.code === "unread";
    entry.deck = reading === NOTHING ? null : (this.reading.deck ?? entry.deck);
    entry.unread &&= this.#stale;
    // Looking isn't changing, but the library may lack the deck that its draft makes.
    const isNews = entry.changed > 0 && !this.#following && JSON.stringify(entry.deck) !== before;
    if (this.#untouched && !isNews) this.#keeper.accept();
    else this.#keeper.save();
    this.onRead();
  }

  /** @param {string[]} keys */
  #followRenames(keys) {
    const { seed, text, placed } = this.draft;
    const pick = JSON.stringify([
      seed,
      ...["families", "sections", "sheet"].map((n) => this.choice(n)),
    ]);
    const [before, lines] = [this.#families, linesOf(text).length];
    if (pick === before.pick) {
      followRenames(placed, before.keys, keys);
      // A word that was rubbed out, and whose line is still there, is about to be retyped.
      if (keys.length < before.keys.length && lines === before.lines) return;
    }
    this.#families = { keys, pick, lines };
  }

  /** @param {string} text */
  #setText(text) {
    const moves = rowMoves(this.draft.text, text);
    this.#leaveFile();
    this.draft.text = text;
    this.draft.overruled = this.draft.overruled.flatMap((fix) => {
      if (fix.choice !== "rows" && fix.choice !== "cells") return fix;
      const value = moved(/** @type {Record<string, string>} */ (fix.value), moves);
      return Object.keys(value).length ? { ...fix, value } : [];
    });
  }

  /** Rows and columns of one sheet mean nothing in another, so one that was edited stays a deck. */
  #leaveSheet() {
    const { entry } = this.#keeper;
    if (this.choice("cells")) {
      const draft = structuredClone(entry.draft);
      delete draft.choices.name;
      this.#workOn(new Keeper(newEntry(draft)));
      this.onLeft(entry);
    }
    this.draft.overruled = [];
  }

  /** From here on the text is what is read. */
  #leaveFile() {
    const { draft, reading } = this;
    if (draft.file === null) return;
    if (reading.source?.separator) draft.choices.separator = reading.source.separator;
    if (this.fileHoldsMore) draft.original = draft.file;
    draft.file = null;
    draft.overruled = draft.overruled.filter(({ choice }) => !OF_A_FILE.includes(choice));
  }

  /** @param {FixData} fix */
  #put(fix) {
    // A saved deck has no rows or columns until it is a list.
    if (isSavedDeck(this.draft)) this.#leaveFile();
    this.draft.overruled = [
      ...this.draft.overruled.filter(({ choice }) => choice !== fix.choice),
      fix,
    ];
  }

  #touch() {
    this.#untouched = false;
    this.#unerased = null;
    this.#keeper.entry.unread = true;
    this.#keeper.save();
  }

  /** @param {Keeper} keeper */
  #workOn(keeper) {
    this.#forgetAsking();
    this.#keeper.save().then(() => readUnread(this.id));
    this.#keeper = keeper;
    this.#unerased = null;
    this.removedId = "";
    [this.#untouched, this.#following] = [true, false];
    this.#families = { keys: [], pick: "", lines: 0 };
    this.reading = NOTHING;
    this.gridStart = 0;
    const note = () => {
      if (history.state?.deck !== this.id) history.replaceState({ deck: this.id }, "");
      save("open-deck", this.id);
    };
    keeper.onSaved = () => {
      note();
      this.onSaved();
    };
    note();
  }

  /** The deck was changed or removed on the shelf, or in another tab. */
  #follow() {
    if (this.#keeper.isBehind) return;
    const entry = ownDeck(this.id);
    if (entry && entry.changed > this.#keeper.entry.changed) this.#adopt(entry);
    else if (removedDecks().some(({ id }) => id === this.id)) {
      const { id } = this;
      this.start();
      this.removedId = id;
    }
  }

  /** @param {Entry} entry the other tab may still be at it, and will save the deck that it makes */
  #adopt(entry) {
    this.open(entry);
    this.#following = true;
  }

  #forgetAsking() {
    clearTimeout(this.#timer);
    this.#stale = true;
    return ++this.#asked;
  }
}
