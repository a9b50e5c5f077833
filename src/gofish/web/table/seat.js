/** One player's place: picture, name, cards in hand and books. Tapping it asks that player. */

import { icon } from "../art/icons.js";
import { cardBack } from "../lib/cards.js";
import { avatar, counted } from "../lib/controls.js";
import { fill, h, setProps, setText } from "../lib/dom.js";
import { isPerson } from "../lib/protocol.js";
import { teamName, teamSign } from "./teams.js";

/** @import { TableScreen } from "./table.js" */

const MOST_BACKS = 7;

export class SeatView {
  face = avatar(null);
  cards = h("span", { class: "seat-cards" });
  books = h("span", { class: "seat-books" });
  #name = h("bdi");
  #count = h("span", { class: "seat-count" });
  #score = h("span");
  #note = h("span", { class: "seat-note" });
  #drawn = { cards: "", books: "" };

  /**
   * @param {TableScreen} table
   * @param {number} number
   */
  constructor(table, number) {
    this.table = table;
    this.number = number;
    const { team } = table.model.table.seats[number];
    const score = h("span", { class: "seat-score" }, icon("rules"), this.#score);
    this.element = h(
      "button",
      {
        type: "button",
        class: "seat",
        "data-seat": number,
        onclick: () => table.seatTapped(number),
      },
      h(
        "span",
        { class: "seat-figure" },
        this.cards,
        this.face,
        this.#count,
        team === null && score,
        this.#note,
      ),
      h("span", { class: "seat-name" }, team !== null && teamSign(team), this.#name),
      this.books,
    );
  }

  draw() {
    const { shown, model, asking } = this.table;
    const seat = model.table.seats[this.number];
    const isMine = this.number === model.you.seat;
    const size = shown.hand_sizes[this.number];
    const onTurn = shown.turn === this.number && !shown.over;
    const note = seat.stand_in ? "bot plays" : isPerson(seat) && !seat.online ? "away" : "";
    const offer = asking.offerTo(this.number);
    setText(this.face, seat.picture ?? "");
    setText(this.#name, seat.name ?? "");
    setText(this.#count, String(size));
    setText(this.#score, String(shown.scores[this.number]));
    setText(this.#note, note);
    const facts = [
      offer ?? seat.name,
      seat.team !== null && teamName(seat.team),
      counted(size, "card"),
      `score ${shown.scores[this.number]}`,
      onTurn && "on turn",
      note,
    ];
    setProps(this.element, {
      class: [
        "seat",
        isMine && "mine",
        onTurn && "on-turn",
        offer && "target",
        !size && "out",
        shown.hands && "open",
      ],
      "aria-label": facts.filter(Boolean).join(", "),
      "aria-pressed": asking.target === this.number ? true : null,
    });
    if (!isMine) this.#drawCards(size);
    if (seat.team === null) this.#drawBooks();
  }

  /** @param {number} size */
  #drawCards(size) {
    const { shown, art } = this.table;
    const open = shown.hands?.[this.number];
    const wanted = open ? `open ${open}` : `backs ${Math.min(size, MOST_BACKS)}`;
    if (wanted === this.#drawn.cards) return;
    this.#drawn.cards = wanted;
    const cards = open
      ? art.sorted(open).map((id) => art.draw(id, { decorative: true }))
      : Array.from({ length: Math.min(size, MOST_BACKS) }, cardBack);
    const middle = (cards.length - 1) / 2;
    fill(
      this.cards,
      cards.map((card, place) => h("span", { style: { "--place": place - middle } }, card)),
    );
  }

  #drawBooks() {
    const books = this.table.shown.books[this.number];
    if (books.join() === this.#drawn.books) return;
    this.#drawn.books = books.join();
    fill(
      this.books,
      books.map((id) => h("span", {}, this.table.art.draw(id, { decorative: true }))),
    );
  }
}
