import assert from "node:assert/strict";
import { test } from "node:test";
import { nearestTag } from "../../src/gofish/web/lib/tags.js";
import table from "../text/tags.json" with { type: "json" };

test("a tag reaches the nearest of its language, as it does on the server", () => {
  for (const [tag, asked] of [...Object.entries(table.nearest), [undefined, table.none]]) {
    for (const each of asked) assert.equal(nearestTag(each, table.tags), tag, each);
  }
});
