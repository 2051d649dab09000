import { useMemo } from "preact/hooks";
import { count } from "../shared/format.js";
import { type Saved, saveTable } from "../sheets/files.ts";
import { needsGuard } from "../sheets/formulas.ts";
import type { Sheet } from "../sheets/table.ts";
import { Button } from "../ui/buttons.tsx";
import { MERGE, withColumns } from "./list/list-columns.ts";
import type { Served } from "./run/link-run.ts";

export const mergeFile = (campaign: string, sheet: Sheet, recipients: Served[]): Saved => ({
  name: `${campaign}-merge`,
  ...withColumns(
    sheet,
    MERGE,
    recipients.map(({ cells, shortUrl = "", error = "" }) => [cells, [shortUrl, error]]),
  ),
});

/** What the user must know of a file's apostrophes; empty if it gets none. */
export function guardNotice({ format, rows, unchanged }: Saved): string {
  const cells = format.workbook || unchanged ? 0 : rows.flat().filter(needsGuard).length;
  return cells === 0
    ? ""
    : `The file has an apostrophe before ${count(cells, "cell")} that a spreadsheet would run as a formula. For a mail or SMS tool, download it unchanged.`;
}

export function MergeFileButtons({ file }: { file: Saved }) {
  const notice = useMemo(() => guardNotice(file), [file]);
  return (
    <>
      {notice && <p class="warning">{notice}</p>}
      <Button class="primary" label="Download merge file" action={() => saveTable(file)} />
      {notice && (
        <Button
          label="Download it unchanged"
          action={() => saveTable({ ...file, unchanged: true })}
        />
      )}
    </>
  );
}
