import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Failure, failureOf } from "../../api/failure.ts";
import { fieldError } from "../../shared/errors.js";
import { readTables } from "../../sheets/files.ts";
import { isFilled, namesOf, type Sheet, type Table } from "../../sheets/table.ts";
import { type Option, SelectField, TextField } from "../../ui/fields.tsx";
import { type Load, useLoad } from "../../ui/loaded.tsx";
import type { Values } from "../../ui/submit.ts";
import { findHeader, positions } from "./header.ts";
import { rowsOf } from "./recipients.ts";

/** No header has a line break. */
const ROW_NUMBER = "\n";

const ENCODINGS: Option[] = [
  ["utf-8", "UTF-8, or as the file says"],
  ["windows-1252", "Western European (windows-1252)"],
  ["windows-1250", "Central European (windows-1250)"],
  ["windows-1251", "Cyrillic (windows-1251)"],
  ["windows-1253", "Greek (windows-1253)"],
  ["windows-1254", "Turkish (windows-1254)"],
  ["windows-1255", "Hebrew (windows-1255)"],
  ["windows-1256", "Arabic (windows-1256)"],
  ["macintosh", "Mac Roman"],
  ["shift_jis", "Japanese (Shift JIS)"],
  ["gb18030", "Simplified Chinese (GB 18030)"],
  ["big5", "Traditional Chinese (Big5)"],
  ["euc-kr", "Korean (EUC-KR)"],
];

/** The list that a form's fields choose. It has its `sheet`, or the `problem` that keeps it from being read. */
export interface List {
  file?: File;
  choose: (file?: File) => void;
  tables: Load<Table[]>;
  sheet?: Sheet;
  problem?: Failure;
}

function sheetOf(tables: Load<Table[]>, { sheet, headerLine }: Values, named: string[]): Sheet {
  if (tables.busy) throw fieldError("file", "The file is being read…");
  if (!tables.value) throw fieldError("file", tables.failure);
  const [only, second] = tables.value;
  const table = second ? tables.value.find(({ name }) => name === sheet) : only;
  if (!table)
    throw second
      ? fieldError("sheet", "Choose one of the workbook's sheets.")
      : fieldError("file", "This file has no rows.");
  const found = findHeader(table, named, Number(headerLine));
  rowsOf(found);
  return found;
}

/** `named` are the columns by which its header is known. */
export function useList(values: Values, named: string[]): List {
  const [file, choose] = useState<File>();
  const encoding = values.encoding ?? "utf-8";
  const tables = useLoad(async () => (file ? readTables(file, encoding) : []), [file, encoding]);
  const read = useMemo(() => {
    try {
      if (!file)
        throw fieldError("file", "Choose a CSV or .xlsx file with a row for each recipient.");
      return { sheet: sheetOf(tables, values, named) };
    } catch (thrown) {
      const { field = "file", message } = failureOf(thrown);
      return { problem: fieldError(field, message) };
    }
  }, [file, tables.value, tables.busy, values.sheet, values.headerLine, named.join("\n")]);
  return { file, choose, tables, ...read };
}

export function requireSheet({ sheet, problem }: List): Sheet {
  if (!sheet) throw problem;
  return sheet;
}

/** The chosen column; null for row numbers, and undefined while none is chosen. */
export const readIdColumn = ({ idColumn }: Values): string | null | undefined =>
  idColumn === ROW_NUMBER ? null : idColumn || undefined;

interface Props {
  list: List;
  values: Values;
  /** The id column to begin with; null for row numbers. */
  idColumn?: string | null;
  /** Whether the id column is settled. */
  noId?: boolean;
}

export function ListFields({
  list: { file, choose, tables, sheet, problem },
  values,
  idColumn,
  noId,
}: Props) {
  const element = useRef<HTMLDivElement>(null);
  const sheets = tables.value?.map(({ name }): Option => [name, name]) ?? [];
  const names = sheet ? namesOf(sheet) : [];
  const known = idColumn && sheet ? names[positions(sheet, idColumn)[0] ?? -1] : undefined;

  // A choice whose options change can get another value, and tells nobody.
  useLayoutEffect(() => {
    element.current?.dispatchEvent(new Event("input", { bubbles: true }));
  }, [sheet, tables.value, idColumn]);

  return (
    <div class="stack" ref={element}>
      <div class="grid">
        <TextField
          label="Recipient list"
          name="file"
          type="file"
          accept=".csv,.tsv,.txt,.xlsx,text/csv"
          // A browser reports no change when the same file is chosen again, although it has been mended.
          onClick={({ currentTarget }) => {
            currentTarget.value = "";
            choose(undefined);
          }}
          onChange={({ currentTarget }) => choose(currentTarget.files?.[0])}
        />
        <SelectField
          label="Encoding"
          name="encoding"
          options={ENCODINGS}
          hidden={!tables.failure?.includes("encoding") && (values.encoding ?? "utf-8") === "utf-8"}
        />
        <SelectField
          label="Sheet"
          name="sheet"
          options={[["", "Choose a sheet…"], ...sheets]}
          hidden={sheets.length < 2}
        />
        <TextField
          label="Column names are on line"
          name="headerLine"
          type="number"
          min={1}
          placeholder={sheet && String(sheet.headerLine)}
          hidden={sheets.length === 0}
        />
        <SelectField
          label="Recipient's id"
          name="idColumn"
          options={[
            ["", "Choose a column…"],
            ...[...new Set(names.filter(isFilled))].map((name): Option => [name, name]),
            [ROW_NUMBER, "The row's number"],
          ]}
          initial={idColumn === null ? ROW_NUMBER : known}
          hidden={noId || !sheet}
        />
      </div>
      <p class="warning list-problem" role="status">
        {file && problem?.message}
      </p>
    </div>
  );
}
