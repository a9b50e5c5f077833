import assert from "node:assert/strict";
import { test } from "node:test";
import { playedWith, usualGame } from "../../src/gofish/web/lib/partners.js";
import {
  builtinDeck,
  deckOf,
  newDraft,
  toSetup,
  withGame,
  withItsGame,
  withOwnDeck,
} from "../../src/gofish/web/setup/draft.js";
import { scenes } from "./device.js";

const { catalogue } = scenes;
const [numbers, animals] = ["one-to-nine", "animals"].map((name) => builtinDeck(catalogue, name));
const choosing = (draft, deck) => ({
  ...draft,
  ...withItsGame(catalogue, draft, withOwnDeck({ deck })),
});

test("a deck of partners brings its game, and only the next deck of another kind ends it", () => {
  const paired = choosing({ ...newDraft(catalogue), preset: "literature" }, numbers);
  assert.deepEqual([paired.preset, paired.deck], ["make-ten", numbers]);
  assert.equal(choosing(paired, animals).preset, "classic");
  assert.equal(choosing({ ...paired, preset: "pairs" }, numbers).preset, "pairs");
  assert.equal(choosing({ ...newDraft(catalogue), preset: "quick" }, animals).preset, "quick");
});

test("Make Ten is dealt with its numbers to pick from, whatever was practised before", () => {
  const makeTen = catalogue.presets.find(({ name }) => name === "make-ten");
  const opposites = { ...numbers, id: "custom", name: "Opposites" };
  const typing = (deck) => ({
    ...choosing(newDraft(catalogue), deck),
    settings: { recall: { by: "typing" } },
  });
  for (const before of [opposites, animals].map(typing)) {
    const byGame = withGame(catalogue, before, makeTen);
    const byDeck = { ...before, ...withItsGame(catalogue, before, { deck: "one-to-nine" }) };
    for (const draft of [byGame, byDeck]) {
      const { preset, settings } = toSetup(catalogue, draft);
      assert.deepEqual([preset, settings.recall], ["make-ten", null]);
      assert.equal(deckOf(catalogue, draft), numbers);
    }
  }
});

test("a random few families keep their partners", (context) => {
  const draft = { ...choosing(newDraft(catalogue), numbers), families: 4 };
  for (const chance of [0, 0.3, 0.5, 0.99]) {
    context.mock.method(Math, "random", () => chance);
    const { families } = toSetup(catalogue, draft).rules.deck;
    assert.ok(families.length === 3 || families.length === 4);
    assert.ok(families.every(({ partner }) => families.some(({ id }) => id === partner)));
  }
});

test("the game is called Make Ten only with partners that make ten", () => {
  const doubled = numbers.families.map((family) => ({ ...family, name: `${family.name * 2}` }));
  const titles = [numbers, { ...numbers, families: doubled }].map(
    (deck) => playedWith(usualGame(catalogue, deck), deck).title,
  );
  assert.deepEqual(titles, ["Make Ten", "Partners"]);
});
