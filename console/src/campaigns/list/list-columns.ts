import type { Saved } from "../../sheets/files.ts";
import { unguard } from "../../sheets/formulas.ts";
import { columnOf, namesOf, type Sheet } from "../../sheets/table.ts";

export const MERGE = ["shortUrl", "error"] as const;
export const RESULTS = [
  "externalId",
  "shortUrl",
  "status",
  "clicks",
  "firstClickAt",
  "lastClickAt",
] as const;

/** The positions of a list's own columns, without those that Linklet added in an earlier pass. */
export function ownColumns(sheet: Sheet): number[] {
  const names = namesOf(sheet);
  const isAdded = (column: number, added: readonly string[]) => {
    const start = names.findIndex((_, at) => added.every((name, i) => names[at + i] === name));
    return start >= 0 && column >= start && column < start + added.length;
  };
  return [...names.keys()].filter((column) => !isAdded(column, MERGE) && !isAdded(column, RESULTS));
}

/** The list in its own format, with more columns. Each row has its cells, and then the added ones. */
export function withColumns(
  sheet: Sheet,
  added: readonly string[],
  rows: [cells: string[], added: string[]][],
): Omit<Saved, "name"> {
  const own = ownColumns(sheet);
  return {
    columns: [...own.flatMap((column) => sheet.columns[column] ?? []), ...added.map(columnOf)],
    rows: rows.map(([cells, more]) => [
      ...own.map((column) => unguard(cells[column] ?? "")),
      ...more,
    ]),
    format: sheet.format,
  };
}
