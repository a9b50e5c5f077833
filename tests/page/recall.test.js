import assert from "node:assert/strict";
import { test } from "node:test";
import { tenFramePaths } from "../../src/gofish/web/art/ten-frame.js";
import { isAsked, offered } from "../../src/gofish/web/state/choices.js";
import { languageWanted, summons } from "../../src/gofish/web/state/recall.js";
import { Device } from "./device.js";
import { printedBy } from "./python.js";

const { words, askedAgain, makeTen, frames } = printedBy("recall");
const CAT = "family-1";

function reply(device, type, answer) {
  const { command, token } = device.sent(type).at(-1);
  return device.act("answered", { command, token, answer });
}

function ownUpdates(heard) {
  return heard.filter(([token]) => token === "Ana").map(([, update]) => update);
}

function said(device) {
  return device.all("speak").flatMap(({ line }) => (line.kind === "recall" ? line.text : []));
}

test("a tap asks for the word, and a wrong one is shown and said", () => {
  const ana = new Device(["Ana"]).hear(words.start).watch();
  assert.equal(ana.state.model.rules.families[CAT].name, "cat");
  ana.act("tap-family", { family: CAT }).act("give-word", { word: "le chien" });
  const body = { version: 1, target: 1, family: CAT, word: "le chien" };
  assert.deepEqual([ana.sent("move"), ana.sent("recall-ask")[0].command.body], [[], body]);
  reply(ana.hear(words.asked), "recall-ask", words.verdict);
  assert.deepEqual(said(ana), ["This card is “le chat”."]);
  ana.hear(words.played).watch();
  assert.equal(summons(ana.state), null, "her own ask kept the turn");
  assert.deepEqual([ana.state.sheet.kind, ana.position.books[0]], ["correction", []]);
  assert.deepEqual(ana.act("close").watch().position.books[0], [CAT]);
});

test("the language to answer in is named only where the list has two", () => {
  const wanted = (ask_by, ...languages) => languageWanted({ languages, ask_by });
  assert.equal(wanted(0, "fr-CA", "en"), "French");
  assert.equal(wanted(1, "fr", "en"), "English");
  for (const languages of [[], ["fr"], ["fr", null], [null, "en"], ["en-GB", "en-US"]])
    assert.equal(wanted(0, ...languages), undefined);
});

test("whoever is asked hears it once, and two taps are one answer", () => {
  const sam = new Device(["Sam"]).hear(words.start).hear(words.asked);
  assert.equal(isAsked(sam.state, sam.state.show), false, "not during the deal");
  sam.watch().act("set", { changes: {} });
  assert.deepEqual(said(sam), [words.asked.at(-1)[1].question.line.text]);
  reply(sam.act("tap-family", { family: CAT }), "recall-answer", words.answer).act("go-fish");
  const bodies = sam.sent("recall-answer").map(({ command }) => command.body);
  assert.deepEqual(bodies, [{ version: 1, family: CAT }]);
});

test("a question that was answered while the link was down is gone on its return", () => {
  const ana = new Device(["Ana"]).hear(words.start).hear(words.asked).watch();
  assert.equal(ana.state.model.question.target, 1);
  const first = Object.assign({}, ...ownUpdates(words.start));
  const { question, ...back } = Object.assign(first, ...ownUpdates(words.played));
  assert.deepEqual([back.snapshot, question], [true, null]);
  ana.hear([["Ana", back]]).watch();
  assert.equal(ana.state.model.question, null);
  assert.deepEqual([...offered(ana.state, ana.state.show).families], ["family-2"]);
});

test("one who lingers over a correction is told that the table is waiting", () => {
  const sam = new Device(["Sam"]).hear(askedAgain.asked).watch();
  reply(sam.act("go-fish"), "recall-answer", askedAgain.verdict).hear(askedAgain.played);
  assert.equal(summons(sam.state), null);
  assert.deepEqual(sam.hear(askedAgain.again).state.effects, [
    { type: "announce", text: "Ana has a question for you!" },
    { type: "sound", tune: "turn" },
  ]);
  const { state } = sam;
  assert.equal(isAsked(sam.act("close").watch().state, sam.state.show), true);
  sam.state = state;
  assert.equal(
    summons(sam.hear(askedAgain.lapsed).state),
    "It's your turn, and the others are waiting.",
  );
});

test("after a reload, nothing is offered to one whose ask is waiting", () => {
  const { state } = new Device(["Ana"]).hear(words.start).hear(words.asked).watch();
  assert.deepEqual(offered(state, state.show).moves, []);
});

test("a shared device goes to whoever is asked, and back, behind the curtain", () => {
  const both = new Device(["Ana", "Sam"]).hear(words.start).act("reveal").watch();
  both.act("tap-family", { family: CAT }).act("give-word", { word: "le chien" }).hear(words.asked);
  assert.equal(reply(both, "recall-ask", words.verdict).state.active, "Ana");
  both.act("close");
  assert.deepEqual([both.screen, both.state.active], ["curtain", "Sam"]);
  both.act("reveal").watch().act("tap-family", { family: CAT }).hear(words.played);
  reply(both, "recall-answer", words.answer).watch();
  assert.deepEqual([both.screen, both.state.active], ["curtain", "Ana"]);
});

test("in Make Ten the child taps the 3, and no hint does the sum", () => {
  const ana = new Device(["Ana"]).hear(makeTen.start).watch();
  assert.deepEqual([...offered(ana.state, ana.state.show).families].sort(), ["1", "3"]);
  reply(ana.act("ask-hint"), "hint", { version: 1, hint: makeTen.hint });
  const { move, suggestion, because } = ana.state.sheet.hint;
  assert.equal(+move.what + +makeTen.hint.move.what, 10);
  assert.deepEqual(
    [suggestion, because],
    [`Ask Sam for the card that goes with “${move.what}”.`, []],
  );
  assert.deepEqual(ana.act("play-hint").state.sheet, {
    kind: "recall",
    family: move.what,
    target: 1,
  });
  const cheers = [];
  ana.hear(makeTen.played).watch(({ scene }) => cheers.push(scene.light?.cheer));
  assert.ok(cheers.includes("3 and 7 make 10"));
  assert.equal(ana.state.sheet, null, "a question goes once play has moved on");
});

test("the page's ten-frames are those that are printed", () => {
  assert.deepEqual(
    frames.map((_, number) => tenFramePaths(number)),
    frames,
  );
});
