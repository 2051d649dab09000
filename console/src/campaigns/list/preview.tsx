import { useMemo } from "preact/hooks";
import { failureOf } from "../../api/failure.ts";
import { count, plural } from "../../shared/format.js";
import { namesOf, type Sheet } from "../../sheets/table.ts";
import { type Recipient, readRecipients, rowsOf } from "./recipients.ts";

const FIRST_ROWS = 5;
const FIRST_ERRORS = 10;

/** The first rows that have no link, with the reasons. */
export function FailedRows({ recipients }: { recipients: Recipient[] }) {
  const failed = recipients.filter(({ error }) => error);
  const rest = failed.length - FIRST_ERRORS;
  return failed.length === 0 ? null : (
    <div class="failed-rows">
      <strong>
        {count(failed.length, "row")} {plural(failed.length, "gets", "get")} no link
      </strong>
      <ul>
        {failed.slice(0, FIRST_ERRORS).map(({ line, error }) => (
          <li key={line}>
            Line {line}: {error}
          </li>
        ))}
      </ul>
      {rest > 0 && (
        <p class="muted">The merge file has the reasons for {count(rest, "more row")}.</p>
      )}
    </div>
  );
}

interface Props {
  sheet: Sheet;
  idColumn: string | null;
  url: string;
}

/** The first rows as they were read and, once there is a target, what each row makes of it. */
export function Preview({ sheet, idColumn, url }: Props) {
  const rows = useMemo(() => rowsOf(sheet), [sheet]);
  const { recipients, problem } = useMemo(() => {
    try {
      return url ? { recipients: readRecipients(sheet, idColumn, url) } : {};
    } catch (thrown) {
      return { problem: failureOf(thrown).message };
    }
  }, [sheet, idColumn, url]);
  const names = namesOf(sheet).map((name, column) => name || `Column ${column + 1}`);
  return (
    <div class="stack">
      <div class="heading">
        <h2>Preview</h2>
        <span class="muted">{count(rows.length, "recipient")}</span>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <section class="preview" tabIndex={0} aria-label="The first rows">
        <table>
          <thead>
            <tr>
              <th>Line</th>
              {recipients && <th>Target</th>}
              {names.map((name, column) => (
                <th key={column}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, FIRST_ROWS).map(({ line, cells }, index) => (
              <tr key={line}>
                <td>{line}</td>
                {recipients && <td>{recipients[index]?.error ?? recipients[index]?.url}</td>}
                {names.map((_, column) => (
                  <td key={column}>{cells[column]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {sheet.headerLine > 1 && (
        <p class="warning">Skipped {count(sheet.headerLine - 1, "line")} above the column names.</p>
      )}
      {problem && <p class="warning">{problem}</p>}
      {recipients && <FailedRows recipients={recipients} />}
    </div>
  );
}
