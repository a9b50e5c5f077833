import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { dayOf } from "../../src/gofish/web/lib/dates.js";
import { firstPicks, judge, rightPicks } from "../../src/gofish/web/puzzles/judging.js";
import { addressOf, placeIn } from "../../src/gofish/web/puzzles/places.js";
import { nextAt, note, results, starsAt, streak } from "../../src/gofish/web/puzzles/progress.js";

beforeEach(() => {
  const kept = new Map();
  globalThis.localStorage = { getItem: (key) => kept.get(key), setItem: kept.set.bind(kept) };
});

const choice = (seat, what, right, steps = 1) => {
  return { seat, what, right, text: `${seat} ${what}`, reasons: Array(steps).fill({}) };
};

test("any right choice is accepted, and a lone family needn't be picked", () => {
  const choices = [choice(1, "7", true), choice(2, "7", false), choice(3, "7", true)];
  const puzzle = { kind: "who", choices, solution: { text: "3 7" } };
  const picks = firstPicks(puzzle);
  assert.equal(judge(puzzle, picks), null);
  const verdicts = [1, 2, 3].map((seat) => judge(puzzle, { ...picks, seat }).right);
  assert.deepEqual(verdicts, [true, false, true]);
  assert.equal(rightPicks(puzzle).seat, 3);
});

test("a claim is judged whole, and its plainest mistake is the one explained", () => {
  const choices = [choice(2, "2C", true), choice(4, "2C", false, 5)];
  choices.push(choice(2, "3C", false, 2), choice(4, "3C", true));
  const puzzle = { kind: "claim", choices, solution: { text: "all", reasons: [] } };
  assert.equal(judge(puzzle, { holders: { "2C": 2 } }), null);
  assert.equal(judge(puzzle, { holders: { "2C": 4, "3C": 2 } }).text, "2 3C");
  assert.equal(judge(puzzle, { holders: { "2C": 4, "3C": 4 } }).right, false);
  assert.deepEqual(judge(puzzle, rightPicks(puzzle)), { text: "all", reasons: [], right: true });
});

test("a star is for a first try, and is neither won nor lost the second time through", () => {
  const at = (number) => ({ kind: "who", level: 1, number });
  assert.equal(note(at(1), "solved"), true);
  note(at(1), "tried");
  assert.equal(note(at(1), "solved"), false);
  note(at(2), "tried");
  assert.deepEqual(nextAt(results(), "who", 1), at(2));
  assert.equal(note(at(2), "solved"), false);
  note(at(3), "shown");
  assert.equal(note(at(3), "solved"), false);
  assert.deepEqual([starsAt(results(), "who", 1), starsAt(results(), "who", 2)], [1, 0]);
  assert.deepEqual(nextAt(results(), "who", 1), at(4));
});

test("a streak runs over a month's end, waits for today, and is broken by a day that was shown", () => {
  const lateOnTheSecond = new Date(2028, 2, 2, 23, 59);
  assert.equal(dayOf(lateOnTheSecond), "2028-03-02");
  note({ day: "2028-02-27" }, "solved");
  note({ day: "2028-02-28" }, "shown");
  for (const day of ["2028-02-29", "2028-03-01"]) note({ day }, "solved");
  assert.equal(streak(results(), lateOnTheSecond), 2);
  note({ day: "2028-03-02" }, "solved");
  assert.equal(streak(results(), lateOnTheSecond), 3);
  assert.equal(streak(results(), new Date(2028, 2, 4)), 0);
});

test("an address gives its puzzle back, and a mangled one gives something sensible", () => {
  const missed = { game: "a&b", seat: 0, family: "low-C" };
  for (const place of [{ kind: "hit", level: 2, number: 31 }, { day: "2027-03-01" }, missed]) {
    assert.deepEqual(placeIn(addressOf(place).replace("puzzles/", "")), place);
  }
  assert.deepEqual(placeIn("?kind=who&level=../x"), { kind: "who", level: 1, number: 1 });
  assert.equal(placeIn("?kind=other"), null);
});
