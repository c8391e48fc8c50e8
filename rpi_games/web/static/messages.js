// Every word on the page comes from here, so that a catalogue can translate it.

import catalogue from "./catalogue.js";

export const { language } = catalogue;
const plurals = new Intl.PluralRules(language);

/**
 * A whole sentence or a whole label. Call what it returns with the `{arguments}`, of which the
 * one named `count` chooses the plural form.
 */
export function message(id, english, plural = english) {
  const forms = catalogue.messages[id];
  return (values = {}) => {
    const translated = forms?.[plurals.select(values.count)] ?? forms?.other ?? forms;
    const text = translated ?? (values.count === 1 ? english : plural);
    return text.replace(/\{(\w+)\}/g, (_, name) => {
      const value = values[name];
      return typeof value === "number" ? value.toLocaleString(language) : value;
    });
  };
}

/** For what the service knows only by a code, such as a level or a lamp. Its id is KIND.CODE. */
export const nameOf = (kind, code, english) => catalogue.messages[`${kind}.${code}`] ?? english;

export const levelName = (code) => nameOf("level", code, code[0].toUpperCase() + code.slice(1));
export const buttonName = (code) => nameOf("button", code, code.toUpperCase());

const SENTENCES = message("page.sentences", "{first} {second}");
const COMMA = message("page.comma", "{first}, {second}");
const joined = (pair, items) =>
  items.length ? `${items.reduce((first, second) => pair({ first, second }))}` : "";

/** One after the other, less any that are missing. Each must make sense alone. */
export const sentences = (...whole) => joined(SENTENCES, whole.filter(Boolean));
export const listed = (items) => joined(COMMA, items);
