import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { OLDEST } from "../../tools/support/browsers.js";
import { gapsInScript } from "../../tools/support/scripts.js";
import { gapsInStyles } from "../../tools/support/styles.js";

const names = (gaps) => [...new Set(gaps.map(({ name }) => name))];

test("styles that an old browser lacks are found", () => {
  for (const [source, name] of [
    ["a { mask: url(a.svg) }", "mask"],
    ["a { user-select: none } b { -webkit-user-select: none }", "user-select"],
    ["a { zoom: 2 }", "zoom"],
    ["a { --ink: light-dark(red, blue) }", "light-dark()"],
    ["a { grid-template-rows: subgrid }", "grid-template-rows: subgrid"],
    ["a { height: 2lh }", "lh"],
    ["a:dir(rtl) { top: 0 }", ":dir"],
    ["a { & b { top: 0 } }", "nesting"],
    ["a { .b { top: 0 } }", "nesting"],
    ["@page { margin: 0 }", "@page"],
    ["@media (width < 20em) { a { top: 0 } }", "a range in @media"],
  ]) {
    assert.equal(names(gapsInStyles(source))[0], name, source);
  }
});

test("a prefixed line or an earlier value is enough, and anything may be asked about", () => {
  const source = "@supports (zoom: 2) { a { -webkit-mask: none; mask: none; top: 0; top: 1lh } }";
  assert.deepEqual(gapsInStyles(source), []);
});

test("scripts that an old browser lacks are found", () => {
  const source = `new CSSStyleSheet(); Object.groupBy(a, b); a.toSorted().at(-1); URL.canParse(a);
    requestIdleCallback(a); new Map(); Object.keys(a).map(b);
    // a.toReversed()`;
  assert.deepEqual(names(gapsInScript(source)).sort(), [
    "CSSStyleSheet",
    "Object.groupBy",
    "URL.canParse",
    "requestIdleCallback",
    "toSorted",
  ]);
});

test("the browsers that are checked are those that the docs claim", () => {
  const docs = readFileSync("docs/reference/browsers.md", "utf8");
  for (const name of ["safari", "chrome", "firefox"]) {
    assert.match(docs, new RegExp(`${name}\\s+${OLDEST[name]}\\b`, "i"));
  }
});
