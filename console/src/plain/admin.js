import { session } from "./api.js";
import { h } from "./dom.js";

/** What other keys get in place of an admin's page. */
export const adminsOnly = (title, things) =>
  h(
    "section.card.stack",
    h("h1", title),
    h(
      "p.muted",
      session.key
        ? `Only an admin key can manage ${things}. Your key's scope is ${session.role}.`
        : `Only an admin can manage ${things}. Your role is ${session.role}.`,
    ),
  );
