import type { Recipe } from "../../api/types.ts";
import { fieldError } from "../../shared/errors.js";
import { count } from "../../shared/format.js";
import { unguard, visible } from "../../sheets/formulas.ts";
import type { Sheet } from "../../sheets/table.ts";
import { ownColumns } from "./list-columns.ts";
import { endsInTotal, rowsOf } from "./recipients.ts";

/**
 * A recipe's `rows` and `rowsHash`, which are the same however a list is saved, and for the command line
 * too: the SHA-256 of a line for each row, with tabs between its own cells.
 */
export async function digestRows(
  sheet: Sheet,
  most = Infinity,
): Promise<{ rows: number; rowsHash: string }> {
  const own = ownColumns(sheet);
  const all = rowsOf(sheet);
  const lines = all
    .slice(0, Math.min(most, all.length - Number(endsInTotal(all))))
    .map(({ cells }) => {
      const texts = own.map((column) =>
        unguard(visible(cells[column] ?? ""))
          .replace(/\s+/g, " ")
          .trim(),
      );
      return `${texts.join("\t").trimEnd().normalize()}\n`;
    });
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(lines.join("")));
  return {
    rows: lines.length,
    rowsHash: [...new Uint8Array(hash)].map((byte) => byte.toString(16).padStart(2, "0")).join(""),
  };
}

/** Refuses a list whose row numbers would name other people than they did. */
export async function requireSameRows(
  sheet: Sheet,
  { idColumn, rows, rowsHash }: Recipe,
): Promise<void> {
  if (!idColumn && rowsHash && (await digestRows(sheet, rows ?? 0)).rowsHash !== rowsHash)
    throw fieldError(
      "file",
      `This campaign's ids are row numbers, and this list does not begin with the ${count(rows, "row")} that it was made from, so people would get each other's links. Add new people at the end of that list. Mending or sorting rows needs a column as the id, in a new campaign.`,
    );
}
