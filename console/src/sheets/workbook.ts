import { unzipSync } from "fflate";
import {
  type Cell,
  type CellValue,
  readXlsx,
  type Sheet as Worksheet,
  writeXlsx,
} from "hucre/xlsx";
import {
  type Column,
  isFilled,
  type Kind,
  type Row,
  SAMPLE_LINES,
  type Table,
  WORKBOOK,
} from "./table.ts";
import { cellText, typedCell } from "./workbook-cells.ts";

const MOST_UNPACKED_MB = 100;
const LONGEST_CELL = 32_767;
const TIME_WIDTH = 20;

/** The reader unpacks no part past the size that it states. */
function unpackedSize(bytes: Uint8Array): number {
  let size = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      size += originalSize;
      return false;
    },
  });
  return size;
}

const kindOf = (value?: CellValue): Kind =>
  value instanceof Date ? "date" : typeof value === "number" ? "number" : "text";

function tableOf({ name, rows: values, cells }: Worksheet): Table {
  const rows: Row[] = values.map((row, r) => ({
    line: r + 1,
    cells: row.map((value, c) => cellText(value, cells?.get(`${r},${c}`)?.style?.numFmt)),
  }));
  const sample = rows.slice(0, SAMPLE_LINES);
  // Empty cells are not stored, so a header is as wide as the widest row.
  const width = Math.max(0, ...sample.map((row) => row.cells.findLastIndex(isFilled) + 1));
  const kinds = Array.from({ length: width }, (_, column) =>
    kindOf(values.slice(0, SAMPLE_LINES).find((row) => kindOf(row[column]) !== "text")?.[column]),
  );
  return {
    name,
    candidates: sample
      .filter((row) => row.cells.some(isFilled))
      .map(({ line, cells: header }) => ({
        headerLine: line,
        columns: kinds.map((kind, column) => ({ name: header[column] ?? "", kind })),
        format: WORKBOOK,
        rows: () => rows.slice(line),
      })),
  };
}

/** The sheets that have cells, and are not hidden. */
export async function readWorkbook(bytes: Uint8Array): Promise<Table[]> {
  try {
    if (unpackedSize(bytes) <= MOST_UNPACKED_MB * 1e6) {
      const { sheets } = await readXlsx(bytes, {
        readStyles: true,
        sheets: ({ hidden, veryHidden }) => !hidden && !veryHidden,
      });
      return sheets.map(tableOf).filter(({ candidates }) => candidates.length > 0);
    }
  } catch (cause) {
    throw new Error(
      "This file cannot be read as a workbook. Save it again as .xlsx, or as CSV UTF-8.",
      { cause },
    );
  }
  throw new Error(
    `This workbook unpacks to more than the limit of ${MOST_UNPACKED_MB} MB. Save the sheet as CSV UTF-8.`,
  );
}

/** It has no formulas, so text needs no guard. Times are in UTC. */
export async function writeWorkbook(columns: Column[], rows: string[][]): Promise<Blob> {
  if (rows.some((row) => row.some((cell) => cell.length > LONGEST_CELL)))
    throw new Error("A cell is longer than a workbook's 32,767 characters. Save as CSV instead.");
  const cells = new Map<string, Partial<Cell>>();
  const values = rows.map((row, r) =>
    row.map((text, c) => {
      const cell = typedCell(text, columns[c]?.kind);
      if (cell.style) cells.set(`${r + 1},${c}`, cell);
      return cell.value;
    }),
  );
  const bytes = await writeXlsx({
    sheets: [
      {
        name: "Sheet1",
        columns: columns.map(({ kind }) => (kind === "date" ? { width: TIME_WIDTH } : {})),
        rows: [columns.map(({ name }) => name), ...values],
        cells,
      },
    ],
  });
  return new Blob([bytes.slice()], {
    type: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  });
}
