/** Which of a table's games go into "Your games". */

import { seeGame } from "../games/keeping.js";
import { peopleHere } from "../state/device.js";

/** @returns {(state: import("../state/types.js").State) => void} to be given each new state */
export function gameWatcher() {
  let seen = "";
  return (state) => {
    const { model, code } = state;
    // Pupils share their devices, and their teacher must be able to delete all that is kept of them.
    if (!model?.state || model.table.in_class || model.table.tutorial) return;
    const seats = peopleHere(state).map(({ seat }) => seat);
    const now = `${model.table.game} ${model.state.over} ${seats}`;
    if (seats.length && now !== seen) seeGame(code, model.table.game, seats, model.state.over);
    seen = now;
  };
}
