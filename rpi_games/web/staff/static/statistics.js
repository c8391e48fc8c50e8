// The statistics of the last week, month or year.

import { button, html, range, set, withCommands } from "../static/dom.js";
import { language, message } from "../static/messages.js";
import { barChart, figure, swatch } from "./chart.js";
import { ask } from "./link.js";

const STATISTICS = message("staff.statistics", "Statistics");
const GAMES = message("staff.games", "Games");
const BY_HOUR = message("staff.by-hour", "Games by time of day");
// Translators: how many games were left unfinished. A narrow column's heading, as is the next.
const GIVEN_UP = message("staff.given-up", "Given up");
const LENGTH = message("staff.length", "Average length");
const OUT_OF_ORDER = message("staff.hours-out-of-order", "Hours out of order");
const WITH_FAULT = message("staff.hours-with-fault", "Hours with a fault");
const UNDATED = message(
  "staff.undated",
  "{count} game is left out, since the cabinet's clock was not set.",
  "{count} games are left out, since the cabinet's clock was not set.",
);

const PERIODS = [7, 30, 365];
const DAY_MS = 86400000;
const USUAL_HOURS = [9, 17];

const amount = (value, unit, unitDisplay = "short") =>
  value.toLocaleString(language, { style: "unit", unit, unitDisplay, maximumFractionDigits: 1 });
const length = (seconds) =>
  seconds < 100 ? amount(Math.round(seconds), "second") : amount(seconds / 60, "minute");
const dated = (date, style) => date.toLocaleString(language, { ...style, timeZone: "utc" });
// A bar has room for no full stop, nor for Portuguese's short weekdays, such as "domingo".
const clipped = (label) => label.replace(/^(\p{L}{3})\p{L}{2,}$/u, "$1").replace(/\.$/, "");
const sum = (figures, key) => figures.reduce((total, it) => total + (it?.[key] ?? 0), 0);

/** A bar for each day, or over a year for each month. */
function calendar(days, { since, by_day }) {
  const monthly = days > 31;
  const bars = new Map();
  for (const n of range(days)) {
    const date = new Date(Date.parse(since) + n * DAY_MS);
    const day = date.toISOString().slice(0, 10);
    const key = monthly ? day.slice(0, 7) : day;
    const whole = monthly ? { year: "numeric" } : { weekday: "short", day: "numeric" };
    const short = monthly
      ? { month: "short" }
      : days > 7
        ? { day: "numeric" }
        : { weekday: "short" };
    const name = dated(date, { ...whole, month: "long" });
    const label = clipped(dated(date, short));
    if (!bars.has(key)) bars.set(key, { name, label, figures: [] });
    bars.get(key).figures.push(by_day[day] ?? {});
  }
  return [...bars.values()];
}

function clock({ by_hour }) {
  const played = Object.keys(by_hour).filter((it) => sum(Object.values(by_hour[it]), "games"));
  const hours = [...USUAL_HOURS, ...played.map(Number)];
  const first = Math.min(...hours);
  return range(Math.max(...hours) - first + 1, first).map((hour) => ({
    name: dated(new Date(Date.UTC(2000, 0, 1, hour)), { timeStyle: "short" }),
    label: figure(hour),
    figures: [by_hour[`${hour}`.padStart(2, "0")] ?? {}],
  }));
}

function tiles(all) {
  const timed = sum(all, "timed_games");
  const shown = [
    [GAMES(), figure(sum(all, "games"))],
    [LENGTH(), timed ? length(sum(all, "total_length_s") / timed) : "–"],
    [GIVEN_UP(), figure(sum(all, "given_up"))],
    [OUT_OF_ORDER(), figure(sum(all, "hours_out_of_order"))],
  ];
  const tile = ([name, value]) => html("div", {}, html("dt", {}, name), html("dd", {}, value));
  return html("dl", { class: "tiles" }, shown.map(tile));
}

/** It is the charts' key too. */
function table(machines, { by_machine }) {
  const heads = [GAMES(), GIVEN_UP(), LENGTH()].map((it) => html("th", { scope: "col" }, it));
  const rows = machines.map(({ name, title }, n) => {
    const { games = 0, given_up = 0, mean_length_s = null } = by_machine[name] ?? {};
    const cells = [figure(games), figure(given_up), mean_length_s ? length(mean_length_s) : "–"];
    const head = html("th", { scope: "row" }, swatch(n), title);
    return html("tr", {}, head, ...cells.map((it) => html("td", {}, it)));
  });
  return html("table", {}, html("tr", {}, html("td"), heads), rows);
}

function drawn(days, usage, present) {
  const gone = Object.keys(usage.by_machine).filter((it) => !present.some((m) => m.name === it));
  const machines = [...present, ...gone.map((name) => ({ name, title: name }))];
  const [all, titles] = [Object.values(usage.by_machine), machines.map((it) => it.title)];
  const own = (bar, { name }) => bar.figures.map((it) => it[name]);
  const chart = (title, bars, key) => {
    const filled = (bar) => ({ ...bar, values: machines.map((it) => sum(own(bar, it), key)) });
    return barChart(title, bars.map(filled), titles);
  };
  const [dates, count] = [calendar(days, usage), usage.undated.games];
  return [
    tiles(all),
    table(machines, usage),
    chart(GAMES(), dates, "games"),
    chart(BY_HOUR(), clock(usage), "games"),
    sum(all, "hours_with_fault") > 0 && chart(WITH_FAULT(), dates, "hours_with_fault"),
    count > 0 && html("p", { class: "note" }, UNDATED({ count })),
  ].filter(Boolean);
}

export function statisticsCard(machines) {
  let days;
  const body = html("div", { class: "figures" });

  async function choose(wanted) {
    days = wanted;
    for (const [n, it] of buttons.entries()) set(it, { "aria-pressed": PERIODS[n] === days });
    set(body, { "aria-busy": true });
    const parts = await ask(`statistics?days=${wanted}`).then(
      (usage) => drawn(wanted, usage, machines),
      (error) => [html("p", { class: "refusal", role: "alert" }, withCommands(error.message))],
    );
    if (wanted !== days) return;
    set(body, { "aria-busy": null });
    body.replaceChildren(...parts);
  }

  const buttons = PERIODS.map((it) => button(amount(it, "day", "long"), () => choose(it)));
  const periods = html("div", { class: "periods" }, buttons);
  const heading = html("header", {}, html("h2", {}, STATISTICS()), periods);
  choose(PERIODS[0]);
  return {
    element: html("section", { class: "card statistics" }, heading, body),
    days: () => days,
  };
}
