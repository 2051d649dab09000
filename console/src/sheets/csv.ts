import Papa from "papaparse";
import { type Format, isFilled, type Row, SAMPLE_LINES, type Sheet, type Table } from "./table.ts";

/** A single column takes the first of these, which no URL holds. */
const SEPARATORS = ["\t", ",", ";", "|"];

const MARKS = { "utf-8": [0xef, 0xbb, 0xbf], "utf-16le": [0xff, 0xfe], "utf-16be": [0xfe, 0xff] };

/** Long lines end the sample early, since each is then split under every separator. */
const SAMPLE_CHARACTERS = 300_000;

function decode(bytes: Uint8Array, encoding: string): string {
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    // UTF-16 with no mark decodes as UTF-8 with no error.
    if (!text.includes("\0")) return text;
  } catch {
    // Refused below.
  }
  throw new Error(
    `This file is not ${encoding.toUpperCase()} text. Choose its encoding, or save it as CSV UTF-8 or .xlsx.`,
  );
}

const parse = (text: string, delimiter: string) =>
  Papa.parse<string[]>(text, { delimiter, newline: "\n" });

function rowsOf(text: string, separator: string, firstLine: number): Row[] {
  const { data, errors } = parse(text, separator);
  let nextLine = firstLine;
  const rows = data.map((cells) => {
    const line = nextLine;
    nextLine += cells.join("").split("\n").length;
    return { line, cells };
  });
  // The library would keep such quotes as text, and split the cell at its separators.
  const spaced = rows.find(({ cells }) => cells.some((cell) => /^ +"/.test(cell)));
  if (spaced)
    throw new Error(`Line ${spaced.line} has a space before an opening quote. Remove the space.`);
  if (errors[0])
    throw new Error(
      `Line ${rows[errors[0].row ?? 0]?.line} has a quote that is never closed, or text after a closing quote. Double each quote inside a quoted cell.`,
    );
  return rows.map(({ line, cells }) => ({ line, cells: cells.map((cell) => cell.trim()) }));
}

/** A byte-order mark names the encoding; without one, `chosen` does. */
export function readCsv(bytes: Uint8Array, chosen: string): Table {
  const marked = Object.entries(MARKS).find(([, mark]) =>
    mark.every((byte, i) => bytes[i] === byte),
  );
  const text = decode(bytes, marked?.[0] ?? chosen).replace(/\r\n?/g, "\n");
  const byteOrderMark = marked !== undefined || chosen !== "utf-8";
  const candidates: Sheet[] = [];
  let end = 0;
  for (const [index, line] of text
    .slice(0, SAMPLE_CHARACTERS)
    .split("\n", SAMPLE_LINES)
    .entries()) {
    end += line.length + 1;
    const start = end;
    for (const separator of SEPARATORS) {
      const {
        data: [cells = []],
        errors,
      } = parse(line, separator);
      if (errors.length > 0 || !cells.some(isFilled)) continue;
      let rows: Row[] | undefined;
      candidates.push({
        headerLine: index + 1,
        columns: cells.map((cell) => ({ name: cell.trim(), kind: "text" })),
        format: { workbook: false, separator: cells.length > 1 ? separator : ",", byteOrderMark },
        rows: () => (rows ??= rowsOf(text.slice(start), separator, index + 2)),
      });
    }
  }
  return { name: "", candidates };
}

export const writeCsv = (rows: string[][], { separator, byteOrderMark }: Format): Blob =>
  new Blob([byteOrderMark ? "\ufeff" : "", Papa.unparse(rows, { delimiter: separator }), "\r\n"], {
    type: "text/csv",
  });
