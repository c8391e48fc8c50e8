// Every word on the page comes from here, so that a catalogue can translate it.

/** The service writes the viewer's language and its translations into the page. */
export const words = JSON.parse(document.getElementById("words").textContent);
export const language = words.locale;

/** No language's rule looks past the last two digits, once there are three. */
function formOf({ forms, which }, count) {
  const whole = Math.abs(Math.trunc(count)) || 0;
  return forms[which[Math.min(whole, 100 + (whole % 100))]];
}

/**
 * A whole sentence or a whole label. Call what it returns with the `{arguments}`, of which the
 * one named `count` chooses the plural form.
 */
export function message(id, english, plural = english) {
  const translated = words.messages[id];
  return (values = {}) => {
    const own = translated?.forms ? formOf(translated, values.count) : translated;
    const text = own ?? (values.count === 1 ? english : plural);
    return text.replace(/\{(\w+)\}|([{}])\2/g, (_, name, brace) => {
      const value = brace ?? values[name];
      return typeof value === "number" ? value.toLocaleString(language) : value;
    });
  };
}

/** For what the service knows only by a code, such as a level or a lamp. Its id is KIND.CODE. */
export const nameOf = (kind, code, english) => words.messages[`${kind}.${code}`] ?? english;

const LEVELS = {
  beginner: message("level.beginner", "Beginner"),
  easy: message("level.easy", "Easy"),
  casual: message("level.casual", "Casual"),
  medium: message("level.medium", "Medium"),
  hard: message("level.hard", "Hard"),
  // Translators: the level at which a machine plays as the original did, with a network of resistors.
  analogue: message("level.analogue", "Analogue"),
  // Translators: the level at which a machine plays as the original did, with turning cams.
  cams: message("level.cams", "Cams"),
  perfect: message("level.perfect", "Perfect"),
  adaptive: message("level.adaptive", "Adaptive"),
};

export const levelName = (code) =>
  LEVELS[code]?.() ?? nameOf("level", code, code[0].toUpperCase() + code.slice(1));
export const buttonName = (code) => nameOf("button", code, code.toUpperCase());

const SENTENCES = message("page.sentences", "{first} {second}");
const COMMA = message("page.comma", "{first}, {second}");
const joined = (pair, items) =>
  items.length ? `${items.reduce((first, second) => pair({ first, second }))}` : "";

/** One after the other, less any that are missing. Each must make sense alone. */
export const sentences = (...whole) => joined(SENTENCES, whole.filter(Boolean));
export const listed = (items) => joined(COMMA, items);
