/** Building elements. Strings become text nodes, so what people type is never read as markup. */

import { gapAfter } from "./words.js";

/**
 * @typedef {Node | string | number | null | undefined | false} Leaf
 * @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child
 * @typedef {Record<string, unknown>} Props
 */

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";
// As attributes these only set a default; as properties they set what is shown.
const LIVE_PROPERTIES = new Set(["value", "checked", "selected"]);

/** What `morph` must copy from an element, besides its attributes. @type {WeakMap<Node, Props>} */
const properties = new WeakMap();

/**
 * An HTML element. `onclick` and the like are listeners; `class` may be a list with gaps;
 * `style` is an object, set through the CSSOM, which the content security policy allows.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {...Child} children
 */
export function h(tag, props = {}, ...children) {
  const element = document.createElement(tag);
  element.append(...nodes(children));
  setProps(element, props);
  return element;
}

/**
 * An SVG element, made like `h`.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {...Child} children
 */
export function svg(tag, props = {}, ...children) {
  const element = document.createElementNS(SVG_NAMESPACE, tag);
  element.append(...nodes(children));
  setProps(element, props);
  return element;
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Props} props
 */
export function setProps(element, props) {
  for (const [name, value] of Object.entries(props)) {
    if (name.startsWith("on") || LIVE_PROPERTIES.has(name)) {
      if (value == null) continue;
      properties.set(element, { ...properties.get(element), [name]: value });
      Reflect.set(element, name, value);
    } else if (name === "style") {
      for (const [property, setting] of Object.entries(value ?? {})) {
        element.style.setProperty(property, String(setting));
      }
    } else if (Array.isArray(value)) {
      element.setAttribute(name, value.filter(Boolean).join(" "));
    } else if (typeof value === "boolean" && !name.startsWith("aria-")) {
      element.toggleAttribute(name, value);
    } else if (value == null) {
      element.removeAttribute(name);
    } else {
      element.setAttribute(name, String(value));
    }
  }
}

/**
 * Replace an element's children. If the focus was inside, it moves to the new element with the
 * same `data-key`, so that a redraw doesn't throw a keyboard back to the top of the page.
 * @param {Element} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  const focused = document.activeElement;
  const key = focused && parent.contains(focused) ? focused.getAttribute("data-key") : null;
  parent.replaceChildren(...nodes(children));
  if (key === null) return;
  const heir = parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/**
 * Give an element the listeners, and the value or tick, of another.
 * @param {Element} element
 * @param {Element} model
 */
export function copyProperties(element, model) {
  const wanted = properties.get(model) ?? {};
  for (const name of Object.keys(properties.get(element) ?? {})) {
    if (name.startsWith("on") && !(name in wanted)) Reflect.set(element, name, null);
  }
  for (const [name, value] of Object.entries(wanted)) {
    if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
  }
  properties.set(element, wanted);
}

/**
 * Set an element's text only if it differs, so that screen readers don't hear it again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * A lone space stands for whatever gap the text before it needs.
 * @param {Child[]} children
 */
export function nodes(children) {
  /** @type {Node[]} */
  const made = [];
  for (const child of children.flat(2)) {
    if (child == null || child === false) continue;
    const given = child === " " ? gapAfter(made.at(-1)?.textContent ?? "") : child;
    made.push(given instanceof Node ? given : new Text(String(given)));
  }
  return made;
}
