import assert from "node:assert/strict";
import { test } from "node:test";
import { t } from "../../src/gofish/web/lib/messages.js";
import { instruction, offerTo } from "../../src/gofish/web/state/choices.js";
import { Device, scenes } from "./device.js";

const { start, claimed } = scenes.earnedPass;
const afterRightClaim = () => new Device(["A"]).hear([...start, ...claimed]).watch();
const moves = (device) => device.sent("move").map(({ command }) => command.body.move);

test("after a right claim, a tap on a teammate passes", () => {
  const device = afterRightClaim();
  assert.equal(
    instruction(device.state, device.state.show),
    t("prompt-ask-or-pass", { unit: "half-suit" }),
  );
  assert.deepEqual(moves(device.act("tap-seat", { seat: 2 })), [{ type: "pass", target: 2 }]);
});

test("once a card is chosen, even your own, only an opponent can be tapped", () => {
  const device = afterRightClaim().act("tap-family", { family: "low-C" });
  device.act("pick", { what: "2C" });
  assert.equal(offerTo(device.state, device.state.show, 2), null);
  device.act("tap-seat", { seat: 2 }).act("tap-seat", { seat: 3 });
  assert.deepEqual(moves(device), [{ type: "ask", target: 3, what: "2C" }]);
});
