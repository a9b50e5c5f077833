import "./english.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Connection } from "../../src/gofish/web/link/connection.js";

/** A connection whose every attempt is kept, for the test to answer or drop. */
function connect(context) {
  context.mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
  const [attempts, troubles] = [[], []];
  const transport = (name) => (_address, _token, _following, events) => {
    const sent = [];
    attempts.push({ name, sent, ...events });
    return { send: ({ type }) => sent.push(type) > 0, close() {} };
  };
  const listener = { message() {}, trouble: (why) => troubles.push(why), since: () => null };
  const link = new Connection("", "", listener, [transport("socket"), transport("http")]);
  const tried = () => attempts.map(({ name }) => name).join(" ");
  return { link, attempts, troubles, tried, wait: (ms) => context.mock.timers.tick(ms) };
}

test("a socket that hangs gives way to plain HTTP, with nothing said", (context) => {
  const { attempts, troubles, tried, wait } = connect(context);
  wait(4000);
  attempts[1].message({ type: "update" });
  wait(4000);
  assert.deepEqual([tried(), troubles], ["socket http", []]);
});

test("trouble is told only when every way has failed, and then all are tried again", (context) => {
  const { attempts, troubles, tried, wait } = connect(context);
  attempts[0].message({ type: "update" });
  attempts[0].ended();
  wait(400);
  attempts[1].ended();
  assert.deepEqual([tried(), troubles], ["socket socket http", []]);
  attempts[2].ended();
  wait(700);
  assert.deepEqual([tried(), troubles.length], ["socket socket http socket", 1]);
});

test("a move that the socket doesn't answer is handed back, to be sent another way", async (context) => {
  const { link, attempts, wait } = connect(context);
  attempts[0].message({ type: "update" });
  const moved = link.move({ type: "move", id: "a" });
  wait(4000);
  assert.equal(await moved, null);
});

test("a page pings only when it has had nothing to report for a while", (context) => {
  const { link, attempts, wait } = connect(context);
  attempts[0].message({ type: "update" });
  wait(9000);
  link.report(1, false);
  wait(9000);
  assert.deepEqual(attempts[0].sent, ["shown"]);
  wait(1000);
  assert.deepEqual(attempts[0].sent, ["shown", "ping"]);
});
