import type { Dimension, GroupRow } from "../api/types.ts";
import { number } from "../shared/format.js";
import { Button } from "../ui/buttons.tsx";
import { type Card, NONE, nameOf, WORDS } from "./dimensions.ts";

interface BreakdownProps {
  card: Card;
  open: Dimension;
  /** Undefined while another tab's are being replaced. */
  rows?: GroupRow[];
  total: number;
  onOpen: (dimension: Dimension) => void;
  onChoose: (value: string) => void;
  onDownload: () => unknown;
}

function Row({
  row,
  open,
  total,
  onChoose,
}: { row: GroupRow } & Pick<BreakdownProps, "open" | "total" | "onChoose">) {
  const name = nameOf(open, row);
  const title = open === "link" ? row.title : null;
  return (
    <tr style={{ "--share": `${(100 * row.clicks) / total}%` }}>
      <td>
        <button type="button" title={name} onClick={() => onChoose(row.name ?? NONE)}>
          <span class={row.name === null ? "clip muted" : "clip"}>
            {title && `${title} `}
            {row.code ? (
              <span class={title ? "muted" : ""}>{`${row.domain ?? ""}/${row.code}`}</span>
            ) : (
              name
            )}
          </span>
        </button>
      </td>
      <td class="muted">{number(row.visitors)}</td>
      <td>{number(row.clicks)}</td>
    </tr>
  );
}

/** One dimension's values at a time. Choosing one filters everything else. */
export function Breakdown({ card, open, rows, onOpen, onDownload, ...rest }: BreakdownProps) {
  const [table, one] = WORDS[open];
  return (
    <section class="card breakdown">
      <div class="tabs">
        {card.map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === open}
            onClick={() => onOpen(each)}
          >
            {WORDS[each][0]}
          </button>
        ))}
      </div>
      <div class="scroll">
        <table class="bars" aria-label={table}>
          <thead>
            <tr>
              <th scope="col">{one}</th>
              <th scope="col">Visitors</th>
              <th scope="col">Clicks</th>
            </tr>
          </thead>
          <tbody>
            {rows?.map((row) => (
              <Row key={row.name} row={row} open={open} {...rest} />
            ))}
          </tbody>
        </table>
      </div>
      <Button class="quiet" label="Download" name={`Download by ${one}`} action={onDownload} />
    </section>
  );
}
