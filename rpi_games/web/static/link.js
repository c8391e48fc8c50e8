// The page's line to the service: the event stream in, and the hand's actions out.

import { message, words } from "./messages.js";

const NO_ANSWER = message("page.no-answer", "The cabinet does not answer. Try again in a moment.");

const RETRY_MS = 1000;
const SILENCE_MS = 25000; // the service pings at least every 15 s
export const PATIENCE_MS = 30000;
const IN_OUR_LANGUAGE = `lang=${words.language}`;
const OFFERED = `${words.offered.map((it) => it.code)}`;

/** Keeps a stream open while the page can be seen. A hidden tab costs the Pi nothing. */
export function follow({ state, screen, lost }) {
  let source;
  let timer;
  const after = (ms, action) => {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  };
  const fail = () => {
    source.close();
    lost();
    after(RETRY_MS, open);
  };
  const hear = (kind, listener) =>
    source.addEventListener(kind, (event) => {
      after(SILENCE_MS, fail);
      listener(event.data);
    });
  function open() {
    source?.close();
    clearTimeout(timer);
    if (document.hidden) return;
    source = new EventSource(`api/events?screen&${IN_OUR_LANGUAGE}`);
    source.addEventListener("error", fail);
    hear("state", (data) => {
      const latest = JSON.parse(data);
      if (`${latest.languages}` === OFFERED) state(latest);
      else location.reload();
    });
    hear("screen", screen);
    hear("ping", () => {});
    after(SILENCE_MS, fail);
  }
  document.addEventListener("visibilitychange", open);
  open();
}

/** Throws an Error whose message can be shown. */
export async function ask(route, options = {}, at = "api") {
  let response, answer;
  try {
    response = await fetch(`${at}/${route}${route.includes("?") ? "&" : "?"}${IN_OUR_LANGUAGE}`, {
      signal: AbortSignal.timeout(PATIENCE_MS),
      ...options,
    });
    answer = await response.json(); // a proxy answers for a cabinet that is down, in HTML
  } catch {
    throw new Error(NO_ANSWER());
  }
  if (!response.ok) throw Object.assign(new Error(answer.error), { status: response.status });
  return answer;
}

/** A hand on the simulator. Its actions arrive in order, and resolve to whether they worked. */
export function makeHand(refused) {
  let queue = Promise.resolve();
  function act(action, details = {}, thenWaitMs = 0) {
    const headers = { "Content-Type": "application/json" };
    queue = queue
      .then(() => ask(`sim/${action}`, { method: "POST", headers, body: JSON.stringify(details) }))
      .then(() => thenWaitMs && new Promise((done) => setTimeout(done, thenWaitMs)))
      .then(
        () => true,
        (error) => {
          refused(error.message);
          return false;
        },
      );
    return queue;
  }
  return { act, refused };
}
