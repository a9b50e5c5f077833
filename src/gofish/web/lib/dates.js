/** Dates, on this device's own calendar and clock. */

import { languageTag } from "./messages.js";

/**
 * Such as 2028-03-02.
 * @param {Date} date
 * @param {number} [daysBefore]
 */
export function dayOf(date, daysBefore = 0) {
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate() - daysBefore);
  return new Date(day).toISOString().slice(0, 10);
}

/**
 * @param {number | string} when
 * @param {Intl.DateTimeFormatOptions} [options]
 */
export function dateText(when, options) {
  const locale = `${languageTag()}-u-nu-latn`; // the digits on the cards
  return new Date(when).toLocaleString(locale, { dateStyle: "medium", ...options });
}

/** @param {number | string} when */
export function dateAndTime(when) {
  return dateText(when, { timeStyle: "short" });
}
