import { unguard } from "../shared/csv.js";
import { count } from "../shared/format.js";
import { holdsAddresses, isLabel, width } from "./sheet.js";

const EXPONENT = /^\d[.,](\d+)E\+(\d+)$/;

/** They come with a number that is copied from a phone. Joiners stay, since words need them. */
const INVISIBLE = /[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;

const cellText = (cells, column) => unguard((cells[column] ?? "").replace(INVISIBLE, "").trim());

/** What a spreadsheet leaves of a long number, such as a phone's: 4.47701E+11. */
function isRounded(text) {
  const [, digits, exponent] = text.match(EXPONENT) ?? [];
  return digits?.length < Number(exponent);
}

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
    if (isRounded(text))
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
    if (lineOfId.has(id.normalize()))
      throw refusal(
        idColumn,
        `is the same on line ${lineOfId.get(id.normalize())} and line ${line}; each recipient needs an id of their own`,
      );
    lineOfId.set(id.normalize(), line);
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

/** What may be a mistake, although links can be made. */
export function listWarnings({ header, rows, linesAbove }, idColumn) {
  const stray =
    holdsAddresses(rows, idColumn) && rows.find(({ cells }) => isLabel(cells[idColumn]));
  return [
    linesAbove > 0 && `Skipped ${count(linesAbove, "line")} above the column names.`,
    stray &&
      `Line ${stray.line} may not be a recipient: its ${columnName(header, idColumn)} is ${cellText(stray.cells, idColumn)}.`,
  ].filter(Boolean);
}
