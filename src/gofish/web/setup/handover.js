/** Taking a setup to another page. */

import { save } from "../lib/storage.js";

const PLACES = { print: "decks/?print", class: "class/?new=handed" };

/**
 * @param {keyof typeof PLACES} place
 * @param {unknown} setup
 */
export function handSetupTo(place, setup) {
  save("handover", setup);
  location.assign(PLACES[place]);
}
