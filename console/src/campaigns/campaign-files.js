import { json } from "../plain/api.js";
import { downloadCsv, unguard } from "../shared/csv.js";
import { retryWhileBusy } from "../shared/retry.js";

const MERGE_COLUMNS = ["shortUrl", "error"];
const RESULT_COLUMNS = [
  "externalId",
  "shortUrl",
  "status",
  "clicks",
  "firstClickAt",
  "lastClickAt",
];

/** The list's columns, then `shortUrl` and `error`, which replace those of an earlier pass. */
export function mergeRows(header, recipients) {
  const addedAt = (column) => MERGE_COLUMNS.every((name, i) => header[column + i] === name);
  const columns = [...header.keys()].filter((column) => !addedAt(column) && !addedAt(column - 1));
  const kept = (cells) => columns.map((column) => unguard(cells[column]?.trim() ?? ""));
  const rows = recipients.map(({ cells, shortUrl, error }) => [...kept(cells), shortUrl, error]);
  return [[...kept(header), ...MERGE_COLUMNS], ...rows];
}

/** A row for each link that this key may see. `onProgress` gets the number read so far. */
export async function downloadResults(campaign, signal, onProgress) {
  const rows = [];
  const query = { campaign, limit: 1000 };
  do {
    const { links, next } = await retryWhileBusy(() => json("links", { query }), { signal });
    rows.push(...links.map((link) => RESULT_COLUMNS.map((column) => link[column])));
    onProgress(rows.length);
    query.cursor = next;
  } while (query.cursor);
  await downloadCsv([RESULT_COLUMNS, ...rows], `${campaign}-results.csv`);
  return rows.length;
}
