// The pieces of a card. Each shows what the cabinet has, so it goes back when a change fails.

import { html, onChange, set, withCommands, write } from "../static/dom.js";
import { language, message } from "../static/messages.js";

// Translators: when a fault began. {time} is a date with its time of day.
const SINCE = message("staff.since", "Since {time}");

export const row = (label, ...control) =>
  html("label", { class: "row" }, html("span", {}, label), control);

/** While its change is on the way, it ignores news from before that. */
function bound(element, change, draw = () => {}) {
  let [actual, waiting] = [null, 0];
  const put = () => {
    element.value = actual;
    draw();
  };
  const changed = async () => {
    waiting += 1;
    await change(element.value);
    waiting -= 1;
    if (!waiting) put();
  };
  set(element, { change: changed, input: draw });
  return onChange((value) => {
    actual = value;
    if (!waiting) put();
  });
}

/** `names` is a list of each value and its name. */
export function menu(label, names, change) {
  const options = names.map(([value, name]) => html("option", { value }, name));
  const select = html("select", {}, options);
  return { element: row(label, select), show: bound(select, change) };
}

export function slider(label, change) {
  const input = html("input", { type: "range", min: 0, max: 100 });
  const figure = html("span", { class: "figure", "aria-hidden": true });
  const draw = () => write(figure, Number(input.value).toLocaleString(language));
  return { element: row(label, input, figure), show: bound(input, change, draw) };
}

/** By the cabinet's clock, as its statistics are, wherever the phone may be. */
function since(time) {
  const style = { weekday: "short", day: "numeric", month: "short", timeZone: "utc" };
  const format = { ...style, hour: "numeric", minute: "2-digit" };
  const words = new Date(`${time.slice(0, 19)}Z`).toLocaleString(language, format);
  return html("time", { datetime: time }, SINCE({ time: words }));
}

export function faultList() {
  const element = html("ul", { class: "faults" });
  const item = (fault) =>
    html(
      "li",
      {},
      html("strong", {}, withCommands(fault.problem)),
      html("p", {}, withCommands(fault.cure)),
      html("footer", {}, fault.since && since(fault.since), html("code", {}, fault.code)),
    );
  return { element, show: onChange((faults) => element.replaceChildren(...faults.map(item))) };
}
