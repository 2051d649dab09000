import { download } from "../plain/dom.js";
import { lazyLibrary } from "./library.js";

/** A spreadsheet would run these. Apostrophes before them are matched so that `unguard` is exact. */
const FORMULA = /^'*[=+\-@\t\r]/;

/** A phone number or a signed number can call nothing, and an SMS gateway needs it as it is. */
const NUMBER = /^(\+\(?\d[\d ()./-]*|[+-](\d*[.,])?\d+)$/;

export const loadPapa = lazyLibrary("The CSV library", "console/papaparse.js");

export const needsGuard = (cell) => FORMULA.test(cell) && !NUMBER.test(cell);

const guard = (cell) => (needsGuard(cell) ? `'${cell}` : cell);

/** A cell without the apostrophe that `downloadCsv` gives a formula. */
export const unguard = (cell) =>
  cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;

/**
 * Saves rows as CSV that is safe to open in a spreadsheet, unless it is `unchanged`. Null is an
 * empty cell. `mark` is a byte-order mark.
 */
export async function downloadCsv(rows, name, { mark = "", delimiter = ",", unchanged } = {}) {
  await loadPapa();
  const write = unchanged ? String : guard;
  const cells = rows.map((row) => row.map((cell) => write(String(cell ?? ""))));
  const text = Papa.unparse(cells, { delimiter });
  download(new Blob([mark, text, "\r\n"], { type: "text/csv" }), name);
}
