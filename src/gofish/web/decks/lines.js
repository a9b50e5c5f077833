/** A list's text, line by line: edits made through the grid, and choices that follow their rows. */

/** @import { GridData } from "../lib/wire.js" */

const SIGNS = ["\t", ", ", ",", "; ", ";", " - ", " – ", " = ", "=", " | ", "|", ": ", " / "];

/** @param {string} text */
export function linesOf(text) {
  return text.replace(/\r\n?/g, "\n").split("\n");
}

/**
 * @param {string} line
 * @param {string} sign
 * @param {string[]} cells
 */
function holdsJust(line, sign, cells) {
  const parts = line.split(sign);
  const longer = parts.length > cells.length ? parts : cells;
  return longer.every((_, n) => (parts[n] ?? "").trim() === (cells[n] ?? "").trim());
}

/**
 * What stands between cells, if most lines are no more than their cells and that sign.
 * @param {string} text
 * @param {GridData} grid
 */
function signOf(text, { rows }) {
  const lines = linesOf(text);
  /** @param {string} sign */
  const fits = (sign) =>
    rows.filter(({ number, cells }) => holdsJust(lines[number - 1] ?? "", sign, cells)).length;
  const best = SIGNS.reduce((sign, other) => (fits(other) > fits(sign) ? other : sign));
  return 2 * fits(best) > rows.length ? best : null;
}

/**
 * The text with one cell changed, or null if that would take more than retyping its line.
 * @param {string} text
 * @param {GridData} grid
 * @param {number} number the row's, from 1
 * @param {number} place the cell's, from 0
 * @param {string} value
 */
export function withCell(text, grid, number, place, value) {
  const [lines, sign] = [linesOf(text), signOf(text, grid)];
  const cells = [...(grid.rows.find((row) => row.number === number)?.cells ?? [])];
  if (!sign || !holdsJust(lines[number - 1] ?? "", sign, cells)) return null;
  if (/[",;|:=<>&*_`~#[\]\t]| [-–/] /.test(value)) return null;
  cells[place] = value;
  while (cells.length && !cells.at(-1)) cells.pop();
  lines[number - 1] = cells.join(sign);
  return Array.from(lines, (line) => line ?? "").join("\n");
}

/**
 * The word that a family is known by, for a word anywhere in its row, in the deck or not.
 * @param {string} text
 * @param {GridData} grid it has only some of a long list's rows
 * @param {string} word
 * @param {boolean} areWords whether each cell is a family of its own
 */
export function listedAs(text, grid, word, areWords) {
  const sign = signOf(text, grid);
  const shown = new Set(grid.rows.map(({ number }) => number));
  const others = sign ? linesOf(text).filter((_, n) => !shown.has(n + 1)) : [];
  const rows = [
    ...grid.rows.filter(({ job }) => job === "cards").map(({ cells }) => cells),
    ...others.map((line) => line.split(sign ?? "").map((cell) => cell.trim())),
  ];
  /** @type {(cells: string[], wanted: string) => string[]} */
  const under = (cells, wanted) =>
    cells.filter((cell, n) => cell && grid.columns[n]?.job === wanted);
  const row = rows
    .map((cells) => [...under(cells, "family"), ...under(cells, "cards")])
    .find((words) => words.some((each) => each.toLowerCase() === word.toLowerCase()));
  return row && (areWords ? word : row[0]);
}

/**
 * The lines of a list with a family for each name, written as its other families are.
 * @param {string} text
 * @param {GridData | null} grid
 * @param {string[]} names
 * @param {{ areWords: boolean, section?: string }} how `section` is the one that they belong in
 * @returns {{ lines: string[], jobs: Record<number, string> }} `jobs` has the new rows', by number
 */
export function withFamilies(text, grid, names, { areWords, section }) {
  const lines = text.trim() ? linesOf(text.trimEnd()) : [];
  /** @type {Record<number, string>} */
  const jobs = {};
  const body = grid?.rows.filter(({ job }) => job === "cards") ?? [];
  if (areWords && body.length === 1 && body[0].cells[1]) {
    // A second row would turn a line of words into one family.
    const line = lines[body[0].number - 1] ?? "";
    const sign = [...SIGNS, "，", "、", "، "].find((each) => line.includes(each)) ?? " ";
    const [kept, end] = [line.trimEnd(), sign.trim()];
    const bare = end && kept.endsWith(end) ? kept.slice(0, -end.length) : kept;
    lines[body[0].number - 1] = [bare, ...names].join(sign);
    return { lines, jobs };
  }
  const columns = grid?.columns.map(({ job }) => job) ?? ["cards"];
  const endsInIt =
    grid && grid.start + grid.rows.length >= grid.total && body.at(-1)?.section === section;
  if (section && !columns.includes("section") && !endsInIt)
    jobs[lines.push(`## ${section}`)] = "section";
  const sign = (grid && signOf(text, grid)) ?? ", ";
  const unit = section?.includes(sign.trim() || sign)
    ? `"${section.replaceAll('"', '""')}"`
    : section;
  for (const name of names) {
    const cells = cellsOf(columns, name, { areWords, section: unit });
    jobs[lines.push(cells.join(sign) || name)] = "cards";
  }
  return { lines, jobs };
}

/**
 * A new family's row.
 * @param {string[]} columns their jobs
 * @param {string} name
 * @param {{ areWords: boolean, section?: string }} how
 */
export function cellsOf(columns, name, { areWords, section }) {
  const cells = columns.map((job, n) => {
    if (job === "section") return section ?? "";
    if (job === "cards" && areWords && n > columns.indexOf(job)) return "";
    return job === "cards" || job === "family" ? name : "";
  });
  while (cells.length && !cells.at(-1)) cells.pop();
  return cells;
}

/**
 * Where each row went in an edit, and whether its line is as it was. Null if it is gone.
 * @param {string} before
 * @param {string} after
 * @returns {(row: number) => { row: number, same: boolean } | null}
 */
export function rowMoves(before, after) {
  const [old, lines] = [linesOf(before), linesOf(after)];
  const shared = Math.min(old.length, lines.length);
  let [top, foot] = [0, 0];
  while (top < shared && old[top] === lines[top]) top++;
  while (top + foot < shared && old.at(-1 - foot) === lines.at(-1 - foot)) foot++;
  return (row) => {
    if (row <= top) return { row, same: true };
    if (row > old.length - foot) return { row: row + lines.length - old.length, same: true };
    const moved = lines.slice(top, lines.length - foot).indexOf(old[row - 1]);
    if (moved >= 0) return { row: top + moved + 1, same: true };
    return old.length === lines.length ? { row, same: false } : null;
  };
}

/**
 * Jobs by "row", or edits by "row:column", after the rows moved. What is typed outdoes an edit.
 * @param {Record<string, string>} places
 * @param {ReturnType<typeof rowMoves>} moves
 */
export function moved(places, moves) {
  const kept = Object.entries(places).flatMap(([place, value]) => {
    const [row, column] = place.split(":");
    const to = moves(Number(row));
    if (!to || (column && !to.same)) return [];
    return [[column ? `${to.row}:${column}` : to.row, value]];
  });
  return Object.fromEntries(kept);
}
