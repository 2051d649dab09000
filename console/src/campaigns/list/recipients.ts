import { failureOf } from "../../api/failure.ts";
import { fieldError } from "../../shared/errors.js";
import { unguard, visible } from "../../sheets/formulas.ts";
import { isFilled, namesOf, type Row, type Sheet } from "../../sheets/table.ts";
import { plainName, position } from "./header.ts";
import { checkTemplate, columnsIn, fill } from "./url-template.ts";

/** What a spreadsheet leaves of a long number, such as a phone's: 4.47701E+11. */
const EXPONENT = /^\d(?:[.,](\d+))?E\+(\d{2,3})$/;

const FORMULA_ERROR = /^#(N\/A|NAME\?|(REF|VALUE|NUM|NULL|DIV\/0|SPILL|ERROR)!|#{3,})$/;
const TOTAL = /^((grand|sub)?totals?|sum|(gesamt)?summe|gesamt|totale|totaal)$/;

/** A row with its id and target, or with the `error` that keeps it from having a link. */
export interface Recipient extends Row {
  id: string;
  url: string;
  error?: string;
}

/** For a list whose links exist, so that it needs no columns for their targets. */
export const NO_TARGET = "none:";

/** Without blank rows, and repeats of the header. */
export function rowsOf(sheet: Sheet): Row[] {
  const header = namesOf(sheet).join("\t").trimEnd();
  const rows = sheet
    .rows()
    .filter(({ cells }) => cells.some(isFilled) && cells.join("\t").trimEnd() !== header);
  if (rows.length === 0)
    throw fieldError("file", `This file has no rows below line ${sheet.headerLine}.`);
  return rows;
}

export const endsInTotal = (rows: Row[]): boolean =>
  TOTAL.test(plainName(rows.at(-1)?.cells.find(isFilled) ?? ""));

function intact(column: string, cell?: string): string {
  if (cell === undefined) throw new Error(`The row ends before its ${column} cell`);
  const text = unguard(visible(cell));
  if (FORMULA_ERROR.test(text)) throw new Error(`${column} is ${text}, a spreadsheet's error`);
  const [, digits = "", exponent] = text.match(EXPONENT) ?? [];
  if (digits.length < Number(exponent))
    throw new Error(
      `${column} is ${text}, a number that a spreadsheet has shortened; format the column as text`,
    );
  return text;
}

/** With a null `idColumn`, the rows are numbered from 1. Only the columns of the id and the target are read. */
export function readRecipients(
  sheet: Sheet,
  idColumn: string | null,
  template: string,
): Recipient[] {
  checkTemplate(template);
  const places = new Map(
    columnsIn(template).map((column) => [column, position(sheet, column, "url")]),
  );
  if (idColumn !== null) places.set(idColumn, position(sheet, idColumn, "idColumn"));
  const cellOf = ({ cells }: Row, column: string) =>
    intact(column, cells[places.get(column) ?? -1]);
  const lineOfId = new Map<string, number>();

  function ownId(row: Row, column: string): string {
    const id = cellOf(row, column);
    if (!id) throw new Error(`${column} is empty, and each recipient needs an id`);
    const earlier = lineOfId.get(id.normalize());
    if (earlier)
      throw new Error(
        `${column} is the same on line ${earlier} and line ${row.line}; each recipient needs an id of their own`,
      );
    lineOfId.set(id.normalize(), row.line);
    return id;
  }

  const rows = rowsOf(sheet);
  const total = endsInTotal(rows) ? rows.at(-1) : undefined;
  return rows.map((row, index) => {
    try {
      if (row.cells.slice(sheet.columns.length).some((cell) => visible(cell)))
        throw new Error(
          "The row has more cells than the header; put quotes around a cell that holds the separator",
        );
      const id = idColumn === null ? String(index + 1) : ownId(row, idColumn);
      const url = fill(template, (column) => cellOf(row, column));
      if (row === total)
        throw new Error("The last row is a total; remove it, or move it up if it is a recipient");
      return { ...row, id, url };
    } catch (thrown) {
      return { ...row, id: "", url: "", error: failureOf(thrown).message };
    }
  });
}
