import { h, table } from "../plain/dom.js";
import { count, plural } from "../shared/format.js";
import { columnName, listWarnings } from "./recipients.js";

const FIRST_ROWS = 5;
const FIRST_ERRORS = 10;

/** The first rows as they were read and, if there are `recipients` yet, their targets. */
export function preview({ sheet, idColumn, recipients }) {
  const columns = [...sheet.header.keys()];
  const target = ({ url, error }) => h(error ? "span.error" : "span", error ?? url);
  const rows = (recipients ?? sheet.rows)
    .slice(0, FIRST_ROWS)
    .map((row) => [
      String(row.line),
      ...(recipients ? [target(row)] : []),
      ...columns.map((column) => row.cells[column] ?? ""),
    ]);
  const headings = ["Line", ...(recipients ? ["Target"] : []), ...columns.map(() => "")];
  const element = table(headings, rows);
  // The list's own names are set as text, since `table` gives a # a meaning.
  for (const [column, cell] of [...element.querySelectorAll("th")].slice(-columns.length).entries())
    cell.textContent = columnName(sheet.header, column);
  return h(
    "div.stack",
    h("div.heading", h("h2", "Preview"), h("span.muted", count(sheet.rows.length, "recipient"))),
    h("div.preview", { tabindex: 0, role: "group", "aria-label": "The first rows" }, element),
    listWarnings(sheet, idColumn).map((text) => h("p.warning", text)),
    recipients && failedRows(recipients),
  );
}

/** The first rows that have no link, with the reasons. Nothing if there are none. */
export function failedRows(recipients) {
  const failed = recipients.filter(({ error }) => error);
  if (failed.length === 0) return null;
  const rest = failed.length - FIRST_ERRORS;
  return h(
    "div.failed-rows",
    h("strong", `${count(failed.length, "row")} ${plural(failed.length, "gets", "get")} no link`),
    h(
      "ul",
      failed.slice(0, FIRST_ERRORS).map(({ line, error }) => h("li", `Line ${line}: ${error}`)),
    ),
    rest > 0 && h("p.muted", `The merge file has the reasons for ${count(rest, "more row")}.`),
  );
}
