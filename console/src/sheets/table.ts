/** A row of a file, and the line on which it starts. */
export interface Row {
  line: number;
  cells: string[];
}

/** What a workbook makes of those of a column's cells that can be one. */
export type Kind = "text" | "number" | "date";

/** How a table is saved. */
export interface Format {
  workbook: boolean;
  separator: string;
  byteOrderMark: boolean;
}

export interface Column {
  name: string;
  kind: Kind;
}

/** One way to read a file: with this line as its header. */
export interface Sheet {
  headerLine: number;
  columns: Column[];
  format: Format;
  /** All rows below the header. Throws if they cannot be read. */
  rows: () => Row[];
}

/** A text file, or one sheet of a workbook. */
export interface Table {
  name: string;
  /** Each of its first lines as the header, under each separator. */
  candidates: Sheet[];
}

export const SAMPLE_LINES = 200;

export const CSV: Format = { workbook: false, separator: ",", byteOrderMark: false };
export const WORKBOOK: Format = { ...CSV, workbook: true };

export const isFilled = (cell: string): boolean => cell.trim() !== "";

export const namesOf = ({ columns }: Sheet): string[] => columns.map(({ name }) => name);

/** For a member of the API's answers. */
export const columnOf = (name: string): Column => ({
  name,
  kind: name.endsWith("At") ? "date" : /^(clicks|visits|maxVisits)$/.test(name) ? "number" : "text",
});
