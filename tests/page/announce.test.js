import assert from "node:assert/strict";
import { test } from "node:test";
import { announce, keepAsks } from "../../src/gofish/web/lib/announce.js";

test("the log keeps so many asks, and lets each sentence be noticed before it goes", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  context.mock.method(performance, "now", () => 0);
  const log = new Set();
  class Sentence {
    text = "";
    get isConnected() {
      return log.has(this);
    }
    append(text) {
      this.text = text;
    }
    remove() {
      log.delete(this);
    }
  }
  globalThis.Node = Sentence;
  globalThis.Text = String;
  globalThis.document = {
    createElement: () => new Sentence(),
    querySelectorAll: () => [{ append: (sentence) => log.add(sentence) }],
  };
  const after = (ms) => {
    context.mock.timers.tick(ms);
    return [...log].map(({ text }) => text).join(" ");
  };
  for (const text of ["1?", "no", "2?", "yes", "3?"]) announce(text, text.endsWith("?"));
  keepAsks(2);
  assert.equal(after(999), "1? no 2? yes 3?");
  assert.equal(after(1), "2? yes 3?");
  keepAsks(0);
  assert.equal(after(1000), "");
});
