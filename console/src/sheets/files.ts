import { download } from "../plain/dom.js";
import { guard } from "./formulas.ts";
import { type Column, CSV, columnOf, type Format, type Table } from "./table.ts";

const MOST_MEGABYTES = 50;
const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];

/** A workbook's sheets, or a text file's one table. Its first bytes tell which it is. The libraries come on demand. */
export async function readTables(file: Blob, encoding = "utf-8"): Promise<Table[]> {
  if (file.size > MOST_MEGABYTES * 1e6)
    throw new Error(
      `This file is over ${MOST_MEGABYTES} MB. Split it, or use linklet campaign create.`,
    );
  const bytes = new Uint8Array(await file.arrayBuffer());
  const startsWith = (start: number[]) => start.every((byte, i) => bytes[i] === byte);
  if (startsWith(OLD_OFFICE))
    throw new Error(
      "This is an .xls workbook, or has a password. Save it as .xlsx, with no password.",
    );
  return startsWith(ZIP)
    ? (await import("./workbook.ts")).readWorkbook(bytes)
    : [(await import("./csv.ts")).readCsv(bytes, encoding)];
}

export interface Saved {
  /** The file's name, less its ending. */
  name: string;
  columns: Column[];
  rows: string[][];
  format: Format;
  /** Whether CSV is left without the apostrophes that make it safe to open in a spreadsheet. */
  unchanged?: boolean;
}

export async function saveTable({ name, columns, rows, format, unchanged }: Saved): Promise<void> {
  if (format.workbook)
    return download(
      await (await import("./workbook.ts")).writeWorkbook(columns, rows),
      `${name}.xlsx`,
    );
  const all = [columns.map((column) => column.name), ...rows];
  const { writeCsv } = await import("./csv.ts");
  download(writeCsv(unchanged ? all : all.map((row) => row.map(guard)), format), `${name}.csv`);
}

/** For values of the API, under a first row of their names. Null is an empty cell. */
export const saveValues = (
  [header = [], ...rows]: unknown[][],
  name: string,
  format = CSV,
): Promise<void> =>
  saveTable({
    name,
    columns: header.map(String).map(columnOf),
    rows: rows.map((row) => row.map((value) => String(value ?? ""))),
    format,
  });
