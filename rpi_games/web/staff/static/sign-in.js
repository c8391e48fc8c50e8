// The form for the password.

import { explain, html, set, write } from "../static/dom.js";
import { message } from "../static/messages.js";
import { tell } from "./link.js";

const PASSWORD = message("staff.password", "Password");
const SIGN_IN = message("staff.sign-in", "Sign in");
const PLAIN_HTTP = message(
  "staff.plain-http",
  "This connection is not encrypted. Others on the network could read the password and all that follows, so use one that you use nowhere else.",
);

export function signInForm(signedIn) {
  const about = { type: "password", autocomplete: "current-password", required: "" };
  const field = html("input", { ...about, id: "password", maxlength: 200 });
  const go = html("button", { class: "main" }, SIGN_IN());
  const refusal = html("p", { class: "refusal", role: "alert" });

  async function submit(event) {
    event.preventDefault();
    write(refusal, "");
    set(go, { disabled: "", "aria-busy": true });
    try {
      await tell("sign-in", { password: field.value });
      await signedIn();
    } catch (error) {
      explain(refusal, error.message);
      field.select();
    }
    set(go, { disabled: null, "aria-busy": null });
  }

  return html(
    "form",
    { class: "card sign-in", submit },
    html("img", { src: "static/icon.svg", alt: "" }),
    html("label", { for: "password" }, PASSWORD()),
    field,
    go,
    refusal,
    location.protocol === "http:" && html("p", { class: "note" }, PLAIN_HTTP()),
  );
}
