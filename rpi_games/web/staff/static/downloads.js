// The cabinet makes a file first, so that a failure can be told here and not on a bare page.

import { button, explain, html, set, write } from "../static/dom.js";
import { message } from "../static/messages.js";
import { tell } from "./link.js";

const DOWNLOADS = message("staff.downloads", "Downloads");
const KINDS = {
  csv: message("staff.csv", "Statistics for a spreadsheet"),
  backup: message("staff.backup", "Backup"),
  report: message("staff.report", "Report for the repairer"),
};
const PATIENCE_MS = 600000;

/** `days()` is the period that the statistics show. */
export function downloadsCard(days) {
  const answer = html("p", { class: "refusal", role: "alert" });

  async function fetchFile(kind, pressed) {
    write(answer, "");
    for (const it of buttons) set(it, { disabled: "", "aria-busy": it === pressed });
    try {
      await tell("prepare", { kind, days: days() }, PATIENCE_MS);
      html("a", { href: `staff/api/download?kind=${kind}`, download: "" }).click();
    } catch (error) {
      explain(answer, error.message);
    }
    for (const it of buttons) set(it, { disabled: null, "aria-busy": null });
  }

  const buttons = Object.entries(KINDS).map(([kind, label]) =>
    button(label(), ({ target }) => fetchFile(kind, target)),
  );
  const list = html("div", { class: "downloads" }, buttons);
  return html("section", { class: "card" }, html("h2", {}, DOWNLOADS()), list, answer);
}
