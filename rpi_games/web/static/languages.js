// The row of languages. A choice loads the page again, and this browser remembers it.
//
// With ?kiosk in the address the browser is everybody's: it forgets the choice when left idle.

import { html } from "./dom.js";
import { message, words } from "./messages.js";

const LANGUAGE = message("page.language", "Language");

const IDLE_MS = 120_000;
const YEAR_S = 365 * 24 * 3600;
const kiosk = new URLSearchParams(location.search).has("kiosk");

function speak(code) {
  const address = new URL(location);
  if (code) address.searchParams.set("lang", code);
  else address.searchParams.delete("lang");
  history.replaceState(null, "", address);
  location.reload();
}

function choose(code) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store needs HTTPS
  if (!kiosk) document.cookie = `${words.cookie}=${code}; path=/; max-age=${YEAR_S}; samesite=lax`;
  speak(code);
}

/** A phone has room only for the start of each name. */
function key({ code, locale, name }) {
  const about = {
    type: "button",
    lang: locale,
    "aria-label": name,
    "aria-pressed": code === words.language,
    click: () => choose(code),
  };
  const letters = [...name];
  const rest = html("span", {}, letters.slice(3).join(""));
  return html("button", about, letters.slice(0, 3).join(""), rest);
}

/** Nothing, where there is no choice. */
export function picker() {
  const about = { class: "languages", role: "group", "aria-label": LANGUAGE() };
  return words.offered.length > 1 ? html("div", about, words.offered.map(key)) : "";
}

if (kiosk && words.language !== words.offered[0].code) {
  let timer;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(speak, IDLE_MS);
  };
  for (const sign of ["pointerdown", "keydown", "wheel"]) addEventListener(sign, wait, true);
  wait();
}
