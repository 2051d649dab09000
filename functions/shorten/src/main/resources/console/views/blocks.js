import { adminsOnly } from "../admin.js";
import { isAdmin, json, request } from "../api.js";
import { BulkRun } from "../bulk.js";
import { dialog } from "../dialog.js";
import { empty, h, load, toast } from "../dom.js";
import { count, day } from "../format.js";
import { field, form, input, readForm } from "../forms.js";

/** A block stops only new targets, so the links that have the host already are offered next. */
async function offerToDisable(host, status) {
  const filters = [{ targetHost: host }];
  const change = { disabled: true };
  const onProgress = ({ matched }) =>
    status.replaceChildren(`Looking for its links… ${count(matched, "link")} so far.`);
  const { matched } = await new BulkRun(filters, { change, dryRun: true }).run({ onProgress });
  status.textContent = matched === 0 ? `No link leads to ${host}.` : "";
  if (matched === 0) return;
  const run = await dialog(
    `Disable ${count(matched, "link")} to ${host}?`,
    h("button.danger", "Disable links"),
    () => new BulkRun(filters, { change }).run(),
    h(
      "p.muted",
      "They still work. Once disabled, none can be enabled while it leads to a blocked host.",
    ),
  );
  if (run)
    status.textContent = `Disabled ${count(run.changed, "link")}.${run.failures.length > 0 ? ` ${count(run.failures.length, "link")} failed.` : ""}`;
}

function row({ host, createdAt }, refresh, status) {
  async function lift() {
    const lifted = await dialog(
      `Lift the block on ${host}?`,
      h("button.primary", "Lift block"),
      () => request(`blocks/${encodeURIComponent(host)}`, { method: "DELETE" }),
      h("p.muted", "Links that were disabled stay so."),
    );
    if (!lifted) return;
    toast("Lifted");
    refresh();
  }
  const disable = () => offerToDisable(host, status).catch((error) => toast(error.message));
  return h(
    "li.key",
    h("div.about", h("strong.clip", host), h("p.muted", `Blocked ${day(createdAt)}`)),
    h(
      "button.quiet",
      { "aria-label": `Disable links to ${host}`, onclick: disable },
      "Disable links",
    ),
    h("button.quiet", { "aria-label": `Lift ${host}`, onclick: lift }, "Lift"),
  );
}

export default function blocksPage() {
  if (!isAdmin()) return adminsOnly("Blocked hosts", "blocks");
  const body = h("div");
  const status = h("p.hint", { role: "status" });
  const refresh = () =>
    load(body, async () => {
      const { blocks } = await json("blocks");
      return h(
        "div",
        h(
          "ul.links",
          blocks.map((block) => row(block, refresh, status)),
        ),
        empty("No blocks", "A blocked host cannot be made any link's target."),
      );
    });

  async function block(element) {
    const { host } = await json("blocks", { method: "POST", body: readForm(element) });
    element.reset();
    refresh();
    await offerToDisable(host, status);
  }
  refresh();
  return h(
    "div.stack",
    h(
      "section.card.stack",
      h("h1", "Blocked hosts"),
      form(
        "form.stack",
        block,
        h(
          "div.paste",
          field("Host", input("host", { placeholder: "example.com or *.example.com" })),
          h("button.primary", "Block"),
        ),
      ),
      status,
    ),
    h("div.card.flush", body),
  );
}
