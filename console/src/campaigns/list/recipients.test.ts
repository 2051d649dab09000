// @vitest-environment node
import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { expect, test, vi } from "vitest";
import { readTables } from "../../sheets/files.ts";
import { columnOf } from "../../sheets/table.ts";
import { writeWorkbook } from "../../sheets/workbook.ts";
import { findHeader } from "./header.ts";
import { readRecipients } from "./recipients.ts";
import { digestRows } from "./rows-digest.ts";
import { columnsIn } from "./url-template.ts";

vi.mock("../../plain/dom.js", () => ({}));

/** The command line's reader is tested with the same cases. A row that begins with ! is a pattern of its error. */
const resource = (name) =>
  readFileSync(`${import.meta.dirname}/../../../../tools/cli/src/test/resources/lists/${name}`);
const cases = JSON.parse(resource("cases.json"));

async function read({ file, text, savedAs, encoding, sheet: name, headerLine, id, url }) {
  const tables = await readTables(
    new Blob([file ? resource(file) : Buffer.from(text, savedAs)]),
    encoding,
  );
  const [table, ...others] = tables.filter((each) => !name || each.name === name);
  expect(others).toEqual([]);
  const sheet = findHeader(table, [...(id ? [id] : []), ...columnsIn(url)], headerLine);
  return { recipients: readRecipients(sheet, id ?? null, url), ...(await digestRows(sheet)) };
}

test.each(cases.filter(({ rows }) => rows))("$name gives its recipients", async (list) => {
  const { recipients, rowsHash } = await read(list);

  expect(recipients.map(({ id, url, error }) => error ?? `${id} ${url}`)).toEqual(
    list.rows.map((row) => (row.startsWith("!") ? expect.stringMatching(row.slice(1)) : row)),
  );
  if (list.rowsHash) expect(rowsHash).toBe(list.rowsHash);
});

test.each(cases.filter(({ refused }) => refused))("$name is refused", (list) =>
  expect(read(list)).rejects.toThrow(new RegExp(list.refused)),
);

test(
  "a workbook that unpacks past the limit is refused",
  () =>
    expect(
      readTables(new Blob([zipSync({ part: new Uint8Array(101e6) }, { level: 1 })])),
    ).rejects.toThrow("limit of 100 MB"),
  60_000,
);

test("a workbook is written with dates, numbers and text as they are", async () => {
  const row = ["=1+1", "007", "a_x0041_b", "12", "2030-06-01T12:00:00Z"];
  const columns = ["formula", "code", "escape", "clicks", "lastClickAt"].map(columnOf);

  const [
    {
      candidates: [sheet],
    },
  ] = await readTables(await writeWorkbook(columns, [row]));

  expect(sheet.columns).toEqual(columns);
  expect(sheet.rows()[0].cells).toEqual(row.with(4, "2030-06-01 12:00:00"));
});
