import { fieldError } from "../../shared/errors.js";
import { isFilled, namesOf, SAMPLE_LINES, type Sheet, type Table } from "../../sheets/table.ts";

/** Names that show a line to be the header, where no column is named. */
const USUAL_NAME =
  /^((first|last|full|sur)?name|e?mail(address)?|(tele)?phone(number)?|mobile(number)?|(customer|user)?id|recipient)$/;

/** An address or a number, which a recipient's row has and a header does not. */
const DATA = /@|:\/\/|\d{3}/;

/** A column's name in lower case and without punctuation, for comparing. */
export const plainName = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** Case and punctuation count only where they tell two columns apart. */
export function positions(sheet: Sheet, column: string): number[] {
  const where = (spell: (name: string) => string) =>
    namesOf(sheet).flatMap((name, position) => (spell(name) === spell(column) ? position : []));
  const exact = where((name) => name.normalize());
  return exact.length === 0 && plainName(column) ? where(plainName) : exact;
}

/** Refuses a name that no column has, or that several have, as an error of `field`. */
export function position(sheet: Sheet, column: string, field: string): number {
  const [only, second] = positions(sheet, column);
  if (only !== undefined && second === undefined) return only;
  throw fieldError(
    field,
    `The list has ${only === undefined ? "no" : "more than one"} column named ${column}. Its columns are ${namesOf(sheet).filter(isFilled).join(", ")}.`,
  );
}

const filled = (sheet: Sheet) => namesOf(sheet).filter(isFilled).length;

/** Of equals, the fullest and then the first. */
const best = (candidates: Sheet[], score: (sheet: Sheet) => number) =>
  candidates
    .filter((sheet) => score(sheet) > 0)
    .sort((a, b) => score(b) - score(a) || filled(b) - filled(a))[0];

const hasData = (sheet: Sheet) => namesOf(sheet).some((name) => DATA.test(name));

/**
 * The line that has the most of these columns, or else of the usual ones. It is never guessed, since a
 * recipient who is taken for the header gets no link.
 */
export function findHeader(table: Table, named: string[], line?: number): Sheet {
  const candidates = table.candidates.filter(({ headerLine }) => !line || headerLine === line);
  if (candidates.length === 0)
    throw fieldError(
      line ? "headerLine" : "file",
      `This file has no header ${line ? `on line ${line}, or not ` : ""}in its first ${SAMPLE_LINES} lines.`,
    );
  const header =
    best(
      candidates,
      (sheet) => named.filter((column) => positions(sheet, column).length > 0).length,
    ) ??
    best(candidates, (sheet) =>
      hasData(sheet) ? 0 : namesOf(sheet).filter((name) => USUAL_NAME.test(plainName(name))).length,
    ) ??
    // A named column that is missing is refused later, with the columns that were found.
    (line || named.length > 0 ? best(candidates, filled) : undefined);
  if (header) return header;
  throw fieldError(
    "headerLine",
    "No line is clearly the header. Type the number of the line that has the column names, or put one above the recipients, such as Email,Name.",
  );
}
