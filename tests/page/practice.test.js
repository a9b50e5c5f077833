import assert from "node:assert/strict";
import { test } from "node:test";
import { isAsk } from "../../src/gofish/web/state/model.js";
import { handSize } from "../../src/gofish/web/state/showing.js";
import { Device, scenes } from "./device.js";

const { two, none } = scenes.club;

test("a step is called for once the last move has been shown, and only once", () => {
  const device = new Device(["Ana"]).hear([...two.start, ...two.miss]).act("step");
  assert.deepEqual(device.sent("step"), []);
  device.watch().act("step").act("step");
  const versions = device.sent("step").map(({ command }) => command.body.version);
  assert.deepEqual(versions, [device.state.model.version]);
});

test("a check takes one answer, and goes when play moves on", () => {
  const device = new Device(["Ana"]).hear([...two.start, ...two.miss]).watch();
  const pose = () => {
    const { command } = device.act("ask-check").sent("check").at(-1);
    const answer = { version: device.state.model.version, check: { card: "2C", holder: 1 } };
    device.act("answered", { command, token: "Ana", answer });
    return command.number;
  };
  assert.deepEqual([pose(), pose()], [0, 0]);
  device.act("answer-check", { seat: 2 }).act("answer-check", { seat: 1 });
  assert.equal(device.state.check.chosen, 2);
  assert.equal(pose(), 1);
  assert.equal(device.hear(two.steps).state.sheet, null);
});

test("the page keeps the last two asks, and shows only its own count", () => {
  const { model } = new Device(["Ana"]).hear([...two.start, ...two.miss, ...two.steps]).state;
  assert.equal(model.events.filter(isAsk).length, 2);
  const position = { hand_sizes: [4, 0, 3, 9], over: false };
  const shown = [0, 1, 2, 3].map((seat) => handSize(model, position, seat));
  assert.deepEqual(shown, [4, 0, null, null]);
});

test("with no looking back an ask is shown once, even with no waiting, and not after a reload", () => {
  const device = new Device(["Ana"], { atOnce: true }).hear(none.start).watch().hear(none.miss);
  assert.ok(device.state.show.scene.caption.ask);
  assert.deepEqual(device.watch().state.show.scene.caption, {});
  const reloaded = new Device(["Ana"]).hear(none.reload.filter(([, told]) => told.snapshot));
  assert.deepEqual(reloaded.state.show.scene.caption, {});
});

test("a screen reader's log is cut back at each ask, and emptied if none may be looked at", () => {
  const counts = (parts) =>
    parts
      .reduce((device, part) => device.hear(part).watch(), new Device(["Ana"]))
      .all("keep-asks")
      .map(({ count }) => count);
  assert.deepEqual(new Set(counts([two.start, two.miss, two.steps])), new Set([2]));
  assert.deepEqual(counts([none.start, none.miss]).slice(-2), [1, 0]);
});
