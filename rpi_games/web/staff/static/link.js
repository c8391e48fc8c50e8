// The staff page's line to the service.

import { ask as askPublic, PATIENCE_MS } from "../static/link.js";

let token = "";

export function useToken(latest) {
  token = latest;
}

/** Throws an Error whose message can be shown. Its `status` is 401 once the session is over. */
export const ask = (route, options) => askPublic(route, options, "staff/api");

export function tell(route, details = {}, patienceMs = PATIENCE_MS) {
  const headers = { "Content-Type": "application/json", "X-Staff-Token": token };
  const signal = AbortSignal.timeout(patienceMs);
  return ask(route, { method: "POST", headers, signal, body: JSON.stringify(details) });
}
