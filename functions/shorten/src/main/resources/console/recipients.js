import { unguard } from "./csv.js";
import { count } from "./format.js";
import { width } from "./sheet.js";

/** What a spreadsheet leaves of a long number, such as a phone's: 4.47701E+11. */
const ROUNDED = /^\d[.,]\d+E\+\d+$/;
const ADDRESS_OR_NUMBER = /\S@\S|:\/\/|^\+?\d[\d ()-]{6,}$/;

const cellText = (cells, column) => unguard(cells[column]?.trim() ?? "");

export const columnName = (header, column) => header[column].trim() || `Column ${column + 1}`;

/**
 * A sheet's rows, each with its `id` and `url`, or with the `error` that keeps it from having a
 * link. With a null `idColumn`, the rows are numbered from 1.
 */
export function readRecipients({ header, rows }, idColumn, template) {
  const lineOfId = new Map();
  const refusal = (column, reason) => new Error(`${columnName(header, column)} ${reason}`);

  function intactCell(cells, column) {
    if (column >= cells.length) throw refusal(column, "is missing, because the row ends before it");
    const text = cellText(cells, column);
    if (ROUNDED.test(text))
      throw refusal(
        column,
        `is ${text}, a number that a spreadsheet has shortened; format the column as text`,
      );
    if (/^ +"/.test(cells[column]))
      throw refusal(column, "has a space before its opening quote; remove the space");
    return text;
  }

  function ownId({ line, cells }) {
    const id = intactCell(cells, idColumn);
    if (!id) throw refusal(idColumn, "is empty, and each recipient needs an id");
    if (lineOfId.has(id))
      throw refusal(
        idColumn,
        `is the same on line ${lineOfId.get(id)} and line ${line}; each recipient needs an id of their own`,
      );
    lineOfId.set(id, line);
    return id;
  }

  return rows.map((row, index) => {
    try {
      if (width(row.cells) > header.length)
        throw new Error(
          "The row has more cells than the header; put quotes around a cell that holds the separator",
        );
      const id = idColumn === null ? String(index + 1) : ownId(row);
      return { ...row, id, url: template.fill((column) => intactCell(row.cells, column)) };
    } catch (error) {
      return { ...row, error: error.message };
    }
  });
}

/** What may be a mistake, although links can be made. `columns` are those that go into the target. */
export function listWarnings({ header, headerLine, rows, linesAbove }, columns) {
  const emptyCells = columns.map((column) => {
    const first = rows.find(({ cells }) => !cellText(cells, column));
    return (
      first && `${columnName(header, column)} has empty cells, the first on line ${first.line}.`
    );
  });
  return [
    linesAbove > 0 && `Skipped ${count(linesAbove, "line")} above the column names.`,
    header.some((name) => ADDRESS_OR_NUMBER.test(name.trim())) &&
      `Line ${headerLine} looks like a recipient, but is read as column names and gets no link. If the file has no column names, add them.`,
    ...emptyCells,
  ].filter(Boolean);
}
