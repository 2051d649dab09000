import { adminsOnly, shownOnce } from "../plain/admin.js";
import { isAdmin, json, request } from "../plain/api.js";
import { dialog } from "../plain/dialog.js";
import { empty, h, load, toast } from "../plain/dom.js";
import { checkbox, field, form, input, readForm } from "../plain/forms.js";
import { deliveries } from "./deliveries.js";

const EVENTS = {
  "link.clicked": "A person clicks",
  "link.used": "A link's last visit is spent",
  "link.created": "A link is made",
  "link.updated": "A link is changed",
  "link.deleted": "A link is deleted",
};

function card(webhook, refresh) {
  const { id, url, events, campaign, tag } = webhook;
  const recent = deliveries(webhook);
  async function test() {
    try {
      await request(`webhooks/${id}/test`, { method: "POST" });
      toast("A test is on its way");
      recent.refresh();
    } catch (error) {
      toast(error.message);
    }
  }
  async function remove() {
    const deleted = await dialog(
      "Delete this webhook?",
      h("button.danger", "Delete webhook"),
      () => request(`webhooks/${id}`, { method: "DELETE" }),
      h("p.muted.change", `${url} gets nothing more, not even what is waiting.`),
    );
    if (!deleted) return;
    toast("Deleted");
    refresh();
  }
  const labels = [...events, campaign && `campaign ${campaign}`, tag && `tag ${tag}`].filter(
    Boolean,
  );
  return h(
    "section.card.stack",
    h("h2.change", url),
    h(
      "div.row",
      labels.map((label) => h("span.badge", label)),
    ),
    h(
      "div.row",
      h("button", { onclick: test }, "Send a test"),
      h("button", { onclick: recent.refresh }, "Refresh"),
      h("button", { onclick: remove }, "Delete"),
    ),
    recent.element,
  );
}

export default function webhooksPage() {
  if (!isAdmin()) return adminsOnly("Webhooks", "webhooks");
  const body = h("div");
  const made = h("div", { "aria-live": "polite" });
  const refresh = () =>
    load(body, async () => {
      const { webhooks } = await json("webhooks");
      return webhooks.length === 0
        ? h(
            "div.card",
            empty("No webhooks yet", "A webhook tells your own system when a link is opened."),
          )
        : h(
            "div.stack",
            webhooks.map((webhook) => card(webhook, refresh)),
          );
    });

  async function create(element) {
    const { url, campaign, tag, ...ticked } = readForm(element);
    const events = Object.keys(EVENTS).filter((name) => ticked[name]);
    if (events.length === 0) throw new Error("Tick at least one event.");
    const { secret } = await json("webhooks", {
      method: "POST",
      body: { url, campaign, tag, events },
    });
    element.reset();
    made.replaceChildren(h("p", "Deliveries are signed with this secret."), shownOnce(secret));
    refresh();
  }
  refresh();
  return h(
    "div.stack",
    h(
      "section.card.stack",
      h("h1", "Webhooks"),
      form(
        "form.stack",
        create,
        field(
          "Receiver's URL",
          input("url", { type: "url", placeholder: "https://shop.example/hooks/linklet" }),
        ),
        h(
          "div.checks",
          Object.entries(EVENTS).map(([name, label]) => checkbox(name, label, true)),
        ),
        h(
          "div.grid",
          field("Only in campaign", input("campaign")),
          field("Only with tag", input("tag")),
        ),
        h("div", h("button.primary", "Add webhook")),
      ),
      made,
    ),
    body,
  );
}
