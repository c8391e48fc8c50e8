// One machine's card.

import { button, explain, html, onChange, range, set, write } from "../static/dom.js";
import { levelName, message } from "../static/messages.js";
import { askFirst } from "../static/modal.js";
import { faultList, menu, slider } from "./controls.js";

const LEVEL = message("staff.level", "Level");
const VOLUME = message("staff.volume", "Volume");
const NEW_GAME = message("staff.new-game", "New game");
// Translators: a key that takes a machine out of service, as one closes a shop.
const CLOSE = message("staff.close", "Close");
// Translators: a key that puts it back in service.
const OPEN = message("staff.open", "Open");
const PARK = message("staff.park", "Park the servos");
const PARKED = message("staff.parked", "The servos are parked.");
const UNDER_WAY = message("staff.under-way", "Somebody may be playing. Interrupt the game?");
const DISCS_LEFT = message(
  "staff.discs-left",
  "At most {count} disc left",
  "At most {count} discs left",
);
const STATES = {
  ready: message("staff.ready", "Ready"),
  playing: message("staff.playing", "In play"),
  fault: message("staff.needs-help", "Needs attention"),
  stopped: message("staff.out-of-order", "Out of order"),
  staff: message("staff.closed", "Closed"),
  hours: message("staff.after-hours", "Outside opening hours"),
};
const MOST_DRAWN = 42;

export const stateOf = (machine) =>
  machine.closed ?? machine.trouble ?? (machine.playing ? "playing" : "ready");

function discsLeft() {
  const [words, pile] = [html("span"), html("span", { class: "pile", "aria-hidden": true })];
  const element = html("p", { class: "discs" }, words, pile);
  const show = onChange((count) => {
    element.hidden = count === null;
    write(words, DISCS_LEFT({ count: count ?? 0 }));
    pile.replaceChildren(...range(Math.min(count, MOST_DRAWN)).map(() => html("i")));
  });
  return { element, show };
}

/** `change(route, details, answer)` resolves to whether it worked, and says why not in `answer`. */
export function machineCard(first, change) {
  const { name, title, levels } = first;
  let machine = first;
  const answer = html("p", { class: "refusal", role: "alert" });
  const act = (route, details) => change(route, { machine: name, ...details }, answer);
  const setting = (route) => (value) => act(route, { value });
  const careful = (label, deed) =>
    machine.playing && !machine.closed ? askFirst(UNDER_WAY(), label, deed) : deed();

  const [state, say] = [html("p", { class: "state" }), html("p", { class: "say" })];
  const [faults, discs] = [faultList(), discsLeft()];
  const names = levels.map((it) => [it, levelName(it)]);
  const level = levels.length > 0 && menu(LEVEL(), names, setting("level"));
  const volume = first.volume !== null && slider(VOLUME(), setting("volume"));
  const fresh = button(NEW_GAME(), () => careful(NEW_GAME(), () => act("new")));
  const door = button("", () =>
    machine.closed === "staff" ? act("open") : careful(CLOSE(), () => act("close")),
  );
  const park = async () => (await act("park")) && write(answer, PARKED());
  const deeds = html("div", { class: "deeds" }, fresh, door, first.parks && button(PARK(), park));
  const element = html(
    "section",
    { class: "card", id: name, "aria-labelledby": `${name}-title` },
    html("header", {}, html("h2", { id: `${name}-title` }, title), state),
    first.loaded && say,
    faults.element,
    first.loaded && [discs.element, level.element, volume.element, deeds, answer],
  );

  function show(latest, own) {
    machine = latest;
    set(element, { "data-state": stateOf(machine) });
    write(state, STATES[stateOf(machine)]());
    explain(say, machine.say);
    faults.show(own);
    discs.show(machine.discs_left);
    level.show?.(machine.level);
    volume.show?.(machine.volume);
    set(fresh, { disabled: machine.closed ? "" : null });
    write(door, machine.closed === "staff" ? OPEN() : CLOSE());
    door.classList.toggle("main", machine.closed === "staff");
  }

  return { element, show };
}
