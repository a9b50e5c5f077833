import assert from "node:assert/strict";
import { test } from "node:test";
import { instruction } from "../../src/gofish/web/state/choices.js";
import { guideOf } from "../../src/gofish/web/state/guide.js";
import { unitOf } from "../../src/gofish/web/state/model.js";
import { Device, scenes } from "./device.js";

/** A page that is opened, or reloaded, at that step. */
function atStep(tutorial, step) {
  const device = new Device(["Ana"]);
  for (const part of scenes.tutorials[tutorial].slice(0, step + 1)) device.hear(part).watch();
  return device;
}

const lastSaid = (device) => device.all("speak").at(-1).line.text;
const correction = (device) => guideOf(device.state).correction;
const movesSent = (device) => device.sent("move").map(({ command }) => command.body.move);

test("each text is spoken and announced once, and the bots wait until it has been read", () => {
  const device = new Device(["Ana"]);
  for (const part of scenes.tutorials["go-fish"]) {
    device.hear(part).watch();
    const { version } = device.state.model;
    while (guideOf(device.state).waits) {
      assert.notEqual(device.all("report").at(-1)?.version, version);
      device.act("read-guide");
    }
    assert.equal(device.all("report").at(-1).version, version);
  }
  const guides = scenes.tutorials["go-fish"].flat().flatMap(([, { state }]) => state?.guide ?? []);
  const announced = device.all("announce").map(({ text }) => text);
  const spoken = device.all("speak").map(({ line }) => line.text);
  for (const text of guides.flatMap(({ texts }) => texts)) {
    for (const told of [announced, spoken]) {
      assert.equal(told.filter((each) => each.startsWith(text)).length, 1, text);
    }
  }
  assert.deepEqual(device.all("toast"), []);
  assert.ok(device.all("remember").every(({ title }) => title === ""));
});

test("a stray tap sends nothing and is answered, and the right one needs no more reading", () => {
  const device = atStep("go-fish", 0).act("tap-family", { family: "A" });
  assert.match(lastSaid(device), /needs a different move\. Ask Finn for sevens\.$/);
  device.act("tap-family", { family: "7" }).act("tap-seat", { seat: 2 });
  assert.deepEqual(movesSent(device), []);
  device.act("tap-seat", { seat: 1 });
  assert.deepEqual(movesSent(device), [{ type: "ask", target: 1, what: "7" }]);
});

test("a correction ends with the next right tap, in silence, and comes back with a wrong one", () => {
  const device = atStep("literature", 0).act("begin-claim");
  assert.match(correction(device), /needs a different move/);
  const spoken = device.all("speak").length;
  assert.equal(correction(device.act("tap-family", { family: "low-H" })), undefined);
  assert.equal(device.all("speak").length, spoken);
  assert.match(correction(device.act("pick", { what: "5H" })), /needs a different move/);
  assert.equal(correction(device.act("pick", { what: "4H" })), undefined);
});

test("the table calls a half-suit what the lesson calls it", () => {
  const { state } = atStep("literature", 0);
  assert.equal(instruction(state, state.show), "Tap a half-suit to ask from.");
  assert.equal(unitOf(atStep("go-fish", 0).state.model.rules), "family");
});

test("a question gives its answer away only after a slip", () => {
  const device = atStep("go-fish", 8).act("tap-family", { family: "4" });
  assert.equal(guideOf(device.state).gives, false);
  assert.doesNotMatch(lastSaid(device), /Coral/);
  device.act("tap-seat", { seat: 1 });
  assert.equal(guideOf(device.state).gives, true);
  assert.match(lastSaid(device), /^Not quite\. Coral has just asked/);
});

test("a claim is begun only when it is due, and a wrong holder is caught before it is sent", () => {
  assert.deepEqual(atStep("literature", 0).act("begin-claim").sent("hold"), []);
  const device = atStep("literature", 7).act("begin-claim");
  device.act("answered", { ...device.sent("hold")[0], type: "answered" });
  device.act("claim-family", { family: "low-H" }).act("claim-step", { step: "confirm" });
  assert.match(device.state.claim.problem, /Say who has/);
  assert.equal(guideOf(device.state).slips, 0);
  device.act("claim-holder", { card: "5H", seat: 2 }).act("claim-holder", { card: "6H", seat: 4 });
  assert.equal(correction(device), undefined);
  assert.equal(device.act("claim-step", { step: "confirm" }).state.claim.step, "place");
  assert.match(correction(device.act("claim-holder", { card: "5H", seat: 2 })), /^Not quite/);
  assert.equal(correction(device.act("claim-holder", { card: "6H", seat: 2 })), undefined);
  assert.equal(correction(device.act("claim-step", { step: "confirm" })), undefined);
  assert.deepEqual(movesSent(device.act("send-claim")), [guideOf(device.state).move]);
});
