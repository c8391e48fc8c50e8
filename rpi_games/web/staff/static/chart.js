// A bar chart, stacked by machine. A touch reads out a bar.

import { html, set, write } from "../static/dom.js";
import { language, listed, message } from "../static/messages.js";

const READING = message("staff.reading", "{name}: {value}");

const MOST_LABELS = 8;

export const figure = (value) => value.toLocaleString(language, { maximumFractionDigits: 1 });

/** The least round number that holds it, and whose half is round too. */
function ceiling(most) {
  const unit = 10 ** Math.max(Math.floor(Math.log10(most)), 0);
  const steps = [10, 12, 16, 20, 30, 40, 50, 60, 80, 100].map((it) => (it * unit) / 10);
  return steps.find((it) => it >= most && it % 2 === 0);
}

export const swatch = (n) => html("i", { class: `series-${n % 5}` });

function column({ name, values }, top, titles, readout) {
  const pieces = values.map((value, n) => {
    const piece = swatch(n);
    piece.style.height = `${(100 * value) / top}%`;
    return value > 0 && piece;
  });
  const each = values.map((it, n) => it > 0 && READING({ name: titles[n], value: figure(it) }));
  const words = `${name} · ${listed(each.filter(Boolean)) || figure(0)}`;
  const read = ({ currentTarget }) => {
    for (const it of currentTarget.parentNode.children) {
      set(it, { "aria-current": it === currentTarget || null });
    }
    write(readout, words);
  };
  return html("li", { pointerenter: read }, pieces, html("span", { class: "unseen" }, words));
}

/** Each bar has a `name`, a short `label`, and `values` in the order of `titles`. */
export function barChart(title, bars, titles) {
  const top = ceiling(Math.max(...bars.map(({ values }) => values.reduce((a, b) => a + b, 0))));
  const readout = html("p", { class: "readout", "aria-hidden": true });
  const every = Math.ceil(bars.length / MOST_LABELS);
  const labelled = (n) => (bars.length - 1 - n) % every === 0;
  const labels = bars.map((it, n) => html("span", {}, labelled(n) && it.label));
  const scale = [top, top / 2, 0].map((it) => html("span", {}, figure(it)));
  const columns = bars.map((it) => column(it, top, titles, readout));
  return html(
    "figure",
    { class: "chart" },
    html("figcaption", {}, title),
    html("div", { class: "scale", "aria-hidden": true }, scale),
    html("ol", {}, columns),
    html("div", { class: "labels", "aria-hidden": true }, labels),
    readout,
  );
}
