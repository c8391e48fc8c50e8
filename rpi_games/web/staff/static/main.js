// Shows the form or the cards, and keeps the cards up to date while they can be seen.

import { explain, html, set, write } from "../static/dom.js";
import { picker } from "../static/languages.js";
import { message, words } from "../static/messages.js";
import { faultList, menu } from "./controls.js";
import { downloadsCard } from "./downloads.js";
import { ask, tell, useToken } from "./link.js";
import { machineCard } from "./machine.js";
import { signInForm } from "./sign-in.js";
import { statisticsCard } from "./statistics.js";

const STAFF = message("staff.title", "Staff");
const SIGN_OUT = message("staff.sign-out", "Sign out");
const ALL_WELL = message("staff.all-well", "No faults");
const FAULTS = message("staff.faults", "{count} fault", "{count} faults");
// Translators: the whole exhibit, with all its game machines.
const CABINET = message("staff.cabinet", "Cabinet");
// Translators: the language in which the machines greet visitors.
const LANGUAGE = message("staff.language", "Language");

const REFRESH_MS = 2000;

const byId = (id) => document.getElementById(id);
const main = document.querySelector("main");
let cards = null;
let shape = ""; // what the cards were built for, or that the form is up
let [asked, timer] = [0, null];

async function change(route, details, answer) {
  write(answer, "");
  const refused = (error) => explain(answer, error.message);
  const done = await tell(route, details).catch(refused);
  await refresh();
  return Boolean(done);
}

function cabinetCard({ languages }) {
  const answer = html("p", { class: "refusal", role: "alert" });
  const chosen = (value) => change("language", { value }, answer);
  const { element, show } = menu(LANGUAGE(), Object.entries(languages), chosen);
  const heading = html("h2", {}, CABINET());
  return { element: html("section", { class: "card" }, heading, element, answer), show };
}

function build(first) {
  const verdict = html("a", { class: "verdict" });
  const faults = faultList();
  const machines = first.machines.map((it) => machineCard(it, change));
  const cabinet = cabinetCard(first);
  const statistics = statisticsCard(first.machines);
  main.replaceChildren(
    html("div", { class: "summary" }, html("p", { role: "status" }, verdict), faults.element),
    html(
      "div",
      { class: "cards" },
      [...machines, cabinet].map((it) => it.element),
    ),
    statistics.element,
    downloadsCard(statistics.days),
  );
  return (state) => {
    const [count, names] = [state.faults.length, state.machines.map((it) => it.name)];
    const worst = state.faults.find((it) => names.includes(it.machine));
    write(verdict, count ? FAULTS({ count }) : ALL_WELL());
    set(verdict, { "data-state": count ? "fault" : "ready" });
    set(verdict, { href: worst ? `#${worst.machine}` : null });
    faults.show(state.faults.filter((it) => !names.includes(it.machine)));
    for (const [n, machine] of state.machines.entries()) {
      const own = state.faults.filter((it) => it.machine === machine.name);
      machines[n].show(machine, own);
    }
    cabinet.show(state.language);
  };
}

function show(state) {
  if (state && `${state.offered}` !== `${words.offered.map((it) => it.code)}`) location.reload();
  const built = (it) => [it.name, it.loaded, it.parks, it.levels, it.volume === null];
  const wanted = JSON.stringify(state && [state.languages, state.machines.map(built)]);
  useToken(state?.token ?? "");
  if (wanted !== shape && state) cards = build(state);
  else if (wanted !== shape) main.replaceChildren(signInForm(refresh));
  shape = wanted;
  byId("sign-out").hidden = !state;
  write(byId("name"), state?.name || "rpi-games");
  document.title = `${STAFF()} · ${byId("name").textContent}`;
  if (state) cards(state);
}

async function refresh() {
  clearTimeout(timer);
  const mine = ++asked;
  const [state, error] = await ask("state").then(
    (it) => [it, null],
    (it) => [null, it],
  );
  if (mine !== asked) return; // a later answer knows more
  const lost = Boolean(error) && error.status !== 401;
  document.body.classList.toggle("lost", lost);
  explain(byId("notice"), lost ? error.message : "");
  if (!lost) show(state);
  if ((state || lost) && !document.hidden) timer = setTimeout(refresh, REFRESH_MS);
}

byId("foot").append(picker());
write(byId("mode"), STAFF());
write(byId("sign-out"), SIGN_OUT());
set(byId("sign-out"), { click: () => change("sign-out", {}, byId("notice")) });
document.addEventListener("visibilitychange", () => document.hidden || refresh());
await refresh();
