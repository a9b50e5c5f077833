/** Fails if a style sheet or script uses something that one of our oldest browsers lacks. */

import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { gapsInScript } from "./scripts.js";
import { gapsInStyles } from "./styles.js";

const READERS = { ".css": gapsInStyles, ".js": gapsInScript };

/** What a browser may lack, and why no harm comes of it. */
const OPTIONAL = {
  "-webkit-tap-highlight-color": "only phones flash on a tap",
  "accent-color": "controls keep the browser's colour",
  "align-content: safe": "what would be centred starts at the top",
  "cursor: default": "phones have no pointer",
  "cursor: not-allowed": "phones have no pointer",
  "cursor: pointer": "phones have no pointer",
  "font-family: ui-rounded": "the next font is used",
  DecompressionStream: "the app with no server says that the browser is too old",
  "forced-color-adjust": "Safari never forces colours",
  "Intl.Segmenter": "a long word may be cut between joined letters",
  outline: "before Safari 16.4 its corners are square",
  "overflow-anchor": "it turns off what Safari doesn't do",
  resize: "the box keeps its size",
  "scrollbar-width": "the scrollbar keeps its width",
  "text-wrap": "a last line may be very short",
};

for (const name of readdirSync("src/gofish", { recursive: true })) {
  const file = join("src/gofish", name);
  for (const gap of READERS[extname(file)]?.(readFileSync(file, "utf8")) ?? []) {
    if (Object.hasOwn(OPTIONAL, gap.name)) continue;
    console.error(`${file}:${gap.line}: ${gap.name} is missing from ${gap.browsers.join(", ")}`);
    process.exitCode = 1;
  }
}
