import { loadPapa } from "./csv.js";

const MAX_MEGABYTES = 50;
const SAMPLE_ROWS = 200;

/** A single column takes the first of these, which no URL holds. */
const SEPARATORS = ["\t", ",", ";", "|"];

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
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error("This file is not UTF-8 text. In a spreadsheet, save it as CSV UTF-8.");
  }
}

/** A CSV file's rows that are not blank, as `{line, cells}`. */
export async function readRows(file) {
  await loadPapa();
  const text = (await readText(file)).replace(/\r\n?/g, "\n");
  const { data, errors } = Papa.parse(text, { delimiter: findSeparator(text), newline: "\n" });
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
  return filled;
}

/** The line of the first row that has as many cells as most, and fills more than a title does. */
export function guessHeaderLine(rows) {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const usual = width(commonest(sample, ({ cells }) => width(cells))[0].cells);
  const isHeader = ({ cells }) =>
    cells.length >= usual &&
    (width(cells) >= usual || cells.filter(isFilled).length > Math.max(1, usual / 2));
  return sample.find(isHeader).line;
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
  return { header, headerLine, rows: below, linesAbove: start };
}
