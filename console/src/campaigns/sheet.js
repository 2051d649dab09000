import { loadPapa } from "../shared/csv.js";

const MAX_MEGABYTES = 50;
const SAMPLE_ROWS = 200;

/** A single column takes the first of these, which no URL holds. */
const SEPARATORS = ["\t", ",", ";", "|"];

/** By the first byte of the byte-order mark, which UTF-8 never holds. */
const UTF_16 = { 255: "utf-16le", 254: "utf-16be" };

const ADDRESS_OR_NUMBER = /\S@\S|:\/\/|^(?!\d{4}-\d\d-\d\d$)\+?\d[\d ()-]{6,}$/;

const isAddress = (cell = "") => ADDRESS_OR_NUMBER.test(cell.trim());

/** Whether a cell has only words, as a column's name or a total's label does. */
export const isLabel = (cell = "") => isFilled(cell) && !/[\d@]|:\/\//.test(cell);

/** Whether at least half of the rows have an address or a long number in this column. */
export const holdsAddresses = (rows, column) =>
  rows.length > 0 && 2 * rows.filter(({ cells }) => isAddress(cells[column])).length >= rows.length;

const isFilled = (cell) => cell.trim() !== "";

/** How many cells a row has, without the empty ones at its end. */
export const width = (cells) => cells.findLastIndex(isFilled) + 1;

/** The largest group of rows that are alike in `measure`; of equal groups, the later. */
const commonest = (rows, measure) =>
  [...Map.groupBy(rows, measure).values()].reduce(
    (most, group) => (group.length >= most.length ? group : most),
    [],
  );

/** The separator that splits the most rows alike, if it splits more than half of them. */
function findSeparator(text) {
  const candidates = SEPARATORS.map((delimiter) => {
    const rows = Papa.parse(text, { delimiter, preview: SAMPLE_ROWS }).data.filter(width);
    const split = rows.filter((cells) => cells.length > 1);
    const alike = 2 * split.length > rows.length ? commonest(split, (cells) => cells.length) : [];
    return { delimiter, rows: alike.length, columns: alike[0]?.length ?? 0 };
  });
  return candidates.sort((a, b) => b.rows - a.rows || b.columns - a.columns)[0].delimiter;
}

async function readText(file) {
  if (file.size > MAX_MEGABYTES * 1e6)
    throw new Error(
      `This file is over ${MAX_MEGABYTES} MB. Split it, or use linklet campaign create.`,
    );
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return new TextDecoder(UTF_16[bytes[0]], { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new Error("This file is not UTF-8 text. In a spreadsheet, save it as CSV UTF-8.");
  }
}

/** A CSV file's `rows` that are not blank, as `{line, cells}`, and its `format` for `downloadCsv`. */
export async function readRows(file) {
  await loadPapa();
  const whole = await readText(file);
  const mark = whole.startsWith(Papa.BYTE_ORDER_MARK) ? Papa.BYTE_ORDER_MARK : "";
  const text = whole.slice(mark.length).replace(/\r\n?/g, "\n");
  const delimiter = findSeparator(text);
  const { data, errors } = Papa.parse(text, { delimiter, newline: "\n" });
  let nextLine = 1;
  const rows = data.map((cells) => {
    const line = nextLine;
    nextLine += cells.join("").split("\n").length;
    return { line, cells };
  });
  if (errors.length > 0)
    throw new Error(
      `Line ${rows[errors[0].row].line} has a quote that is never closed, or text after a closing quote. Double each quote inside a quoted cell.`,
    );
  const filled = rows.filter(({ cells }) => width(cells));
  if (filled.length < 2)
    throw new Error("This file needs a line of column names, and a line for each recipient.");
  const isSplit = filled.some(({ cells }) => cells.length > 1);
  return { rows: filled, format: { mark, delimiter: isSplit ? delimiter : "," } };
}

/**
 * The line of the first row that has as many cells as most, and fills more than a title does.
 * Throws if the row below it could as well have the column names.
 */
export function guessHeaderLine(rows) {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const usual = width(commonest(sample, ({ cells }) => width(cells))[0].cells);
  const isHeader = ({ cells }) =>
    cells.length >= usual &&
    (width(cells) >= usual || cells.filter(isFilled).length > Math.max(1, usual / 2));
  const [header, next, ...rest] = sample.slice(sample.findIndex(isHeader));
  const namesColumn = (cell, column) =>
    isLabel(cell) && cell !== header.cells[column] && holdsAddresses(rest, column);
  const describe = ({ line, cells }) => `${line} (${cells.join(", ").slice(0, 60)})`;
  if (next?.cells.some(namesColumn))
    throw new Error(
      `Line ${describe(header)} or line ${describe(next)} could have the column names. Type its number.`,
    );
  return header.line;
}

/** The table whose column names are on this line, without any repeats of them. */
export function sheetAt(rows, headerLine) {
  const start = rows.findIndex(({ line }) => line === headerLine);
  if (start === -1) throw new Error("Choose the line of the file that has the column names.");
  const header = rows[start].cells;
  const isHeader = (cells) =>
    cells.length === header.length && cells.every((cell, i) => cell === header[i]);
  const below = rows.slice(start + 1).filter(({ cells }) => !isHeader(cells));
  if (below.length === 0) throw new Error(`There are no rows below line ${headerLine}.`);
  if (header.some((name, column) => isAddress(name) && holdsAddresses(below, column)))
    throw new Error(
      `Line ${headerLine} looks like a recipient. Add a line of column names above it.`,
    );
  return { header, rows: below, linesAbove: start };
}
