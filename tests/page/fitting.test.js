import assert from "node:assert/strict";
import { test } from "node:test";
import { codeIn, sentences, splitName } from "../../src/gofish/web/lib/words.js";
import { freeTop } from "../../src/gofish/web/table/bubbles.js";
import { fitHand } from "../../src/gofish/web/table/fitting.js";

const PHONE = { width: 344, height: 280, textScale: 1 };
const named = (sizes) => ({ sizes, toldBy: "name", print: 0.2, forChildren: false });

test("named cards never cover each other, and become slips where they couldn't be read", () => {
  const few = fitHand(named([2, 1, 3]), PHONE);
  assert.deepEqual([few.showing > 1, few.slips], [true, false]);
  assert.equal(fitHand(named([2, 1, 3]), { ...PHONE, textScale: 2 }).slips, true);
  assert.equal(fitHand(named([3, 3, 3, 3, 2, 2, 2]), PHONE).slips, true);
});

test("playing cards overlap, and are never slips", () => {
  const hand = { sizes: Array(13).fill(3), toldBy: "index", print: Infinity, forChildren: false };
  const { showing, slips } = fitHand(hand, PHONE);
  assert.deepEqual([showing < 1, slips], [true, false]);
});

test("an answer that has no room on either side of its speaker goes beside the question", () => {
  const question = { left: 0, top: 100, width: 300, height: 80 };
  const answer = { left: 50, width: 100, height: 40 };
  assert.equal(freeTop(answer, [150, -10], [question], 640), 189);
  assert.equal(freeTop(answer, [150, 20], [question], 640), 20);
  assert.equal(freeTop({ ...answer, left: 300 }, [150, 20], [question], 640), 150);
});

test("a name keeps the end that tells it from another", () => {
  const names = ["Alexandria Smith", "Alexandria Smyth", "Al", null];
  assert.deepEqual(splitName(names[1], names), ["Alexandria Sm", "yth"]);
  assert.deepEqual(splitName("Al", names), ["Al", ""]);
});

test("of a name and the same with a number, only the longer keeps its end", () => {
  const names = ["Maria Eduarda", "maria eduarda 2"];
  assert.deepEqual(splitName(names[0], names), ["Maria Eduarda", ""]);
  assert.deepEqual(splitName(names[1], names), ["maria eduarda", " 2"]);
});

test("a name isn't cut between a letter and its marks, or within joined consonants", () => {
  assert.deepEqual(splitName("आशा शर्मा", ["आशा शर्की"]), ["आशा श", "र्मा"]);
});

test("a code is found in whatever was pasted", () => {
  for (const text of [
    " bkr twz ",
    "http://192.168.1.5:8000/t/BKRTWZ",
    "https://fish.example/games/t/bkrtwz/screen?lang=fr",
    "Come and play! fish.example/tv/BKRTWZ. See you",
    "http://fish.example/review/?table=BKRTWZ&game=1",
  ]) {
    assert.equal(codeIn(text), "BKRTWZ", text);
  }
});

test("no space follows a full-width mark", () => {
  assert.equal(sentences(["One.", "轮到你了。", "点一张牌。"]), "One. 轮到你了。点一张牌。");
});
