import { json, request, session, signOut } from "../api.js";
import { dialog } from "../dialog.js";
import { copyButton, empty, h, load, toast } from "../dom.js";
import { day } from "../format.js";
import { field, form, input, select } from "../forms.js";

const SCOPES = [
  ["write", "Write: make links, change its own"],
  ["read", "Read: see links and reports"],
  ["admin", "Admin: everything"],
];

function row(key, refresh) {
  async function revoke() {
    const inUse = key.id === session.key.id;
    const revoked = await dialog(
      `Revoke ${key.name}?`,
      h("button.danger", "Revoke key"),
      () => request(`keys/${key.id}`, { method: "DELETE" }),
      h("p.muted", "It stops working within a minute. The links that it made stay."),
      inUse &&
        h("p.warning", "You are signed in with this key. You will need another to get back in."),
    );
    if (!revoked) return;
    if (inUse) return signOut("You revoked the key that you were signed in with.");
    toast("Revoked");
    refresh();
  }
  return h(
    "li.key",
    h(
      "div.about",
      h("div.row", h("strong.clip", key.name), h("span.badge", key.scope)),
      h("p.muted", `${key.id} · ${day(key.createdAt)}`),
    ),
    h("button.quiet", { "aria-label": `Revoke ${key.name}`, onclick: revoke }, "Revoke"),
  );
}

export default function keysPage() {
  if (session.key.scope !== "admin")
    return h(
      "section.card.stack",
      h("h1", "API keys"),
      h("p.muted", `Only an admin key can manage keys. Yours is a ${session.key.scope} key.`),
    );
  const body = h("div");
  const made = h("div", { "aria-live": "polite" });
  const refresh = () =>
    load(body, async () => {
      const { keys } = await json("keys");
      return h(
        "div",
        h(
          "ul.links",
          keys.map((key) => row(key, refresh)),
        ),
        empty("No keys yet", "The first admin key comes from the settings, and is not listed."),
      );
    });

  async function create(element) {
    const { key } = await json("keys", {
      method: "POST",
      body: Object.fromEntries(new FormData(element)),
    });
    element.reset();
    made.replaceChildren(
      h(
        "div.result",
        h("div.stack", h("code", key), h("p.muted", "Copy it now. It cannot be shown again.")),
        copyButton(key, "button.primary"),
      ),
    );
    refresh();
  }
  refresh();
  return h(
    "div.stack",
    h(
      "section.card.stack",
      h("h1", "API keys"),
      form(
        "form.stack",
        create,
        h(
          "div.paste",
          field("Name", input("name", { placeholder: "Newsletter" })),
          field("Scope", select("scope", SCOPES)),
          h("button.primary", "Create key"),
        ),
      ),
      made,
    ),
    h("div.card.flush", body),
  );
}
