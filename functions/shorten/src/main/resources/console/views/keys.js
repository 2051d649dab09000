import { address } from "../address.js";
import { adminsOnly, shownOnce } from "../admin.js";
import { isAdmin, json, session, signIn, signOut } from "../api.js";
import { empty, h, load, toast } from "../dom.js";
import { day } from "../format.js";
import { field, form, input, readForm, select } from "../forms.js";
import { handOverDialog, revokeDialog, rotateDialog } from "../key-dialogs.js";

const SCOPES = [
  ["write", "Write: make links, change its own"],
  ["editor", "Editor: also change others' open links"],
  ["read", "Read: see links and reports"],
  ["admin", "Admin: everything"],
];

function row(key, { refresh, showSecret }) {
  const inUse = key.id === session.key.id;
  async function revoke() {
    if (!(await revokeDialog(key))) return;
    if (inUse) return signOut("You revoked the key that you were signed in with.");
    toast("Revoked");
    refresh();
  }
  async function rotate() {
    const rotated = await rotateDialog(key);
    if (!rotated) return;
    showSecret(rotated.key);
    if (inUse) await signIn(rotated.key, false);
  }
  async function handOver() {
    if (await handOverDialog(key)) toast("Handed over");
  }
  const button = (label, onclick) =>
    h("button.quiet", { "aria-label": `${label} ${key.name}`, onclick }, label);
  return h(
    "li.key",
    h(
      "div.about",
      h(
        "div.row",
        h("a.name.clip", { href: address("#/", { owner: key.id }) }, key.name),
        h("span.badge", key.scope),
      ),
      h(
        "p.muted",
        `${key.id} · ${key.revokedAt ? `revoked ${day(key.revokedAt)}` : day(key.createdAt)}`,
      ),
    ),
    key.revokedAt
      ? button("Hand over", handOver)
      : [button("Rotate", rotate), button("Revoke", revoke)],
  );
}

export default function keysPage() {
  if (!isAdmin()) return adminsOnly("API keys", "keys");
  const body = h("div");
  const made = h("div", { "aria-live": "polite" });
  const showSecret = (secret) => made.replaceChildren(shownOnce(secret));
  const list = ({ keys }) =>
    h(
      "ul.links",
      keys.map((key) => row(key, { refresh, showSecret })),
    );
  const refresh = () =>
    load(body, async () => {
      const [working, revoked] = await Promise.all([
        json("keys"),
        json("keys", { query: { revoked: true } }),
      ]);
      return h(
        "div.stack",
        h(
          "div.card.flush",
          h(
            "div",
            list(working),
            empty("No keys yet", "The first admin key comes from the settings, and is not listed."),
          ),
        ),
        revoked.keys.length > 0 && [h("h2", "Revoked keys"), h("div.card.flush", list(revoked))],
      );
    });

  async function create(element) {
    const { key } = await json("keys", { method: "POST", body: readForm(element) });
    element.reset();
    showSecret(key);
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
    body,
  );
}
