import type { Sorting } from "../../api/types.ts";
import type { Values } from "../../ui/submit.ts";

const NEWEST: Sorting = { sort: "createdAt", order: "desc" };

/** Each with the order that a first press gives. */
const COLUMNS: [label: string, first: Sorting][] = [
  ["Code", { sort: "code", order: "asc" }],
  ["Title", { sort: "title", order: "asc" }],
  ["Expiry", { sort: "expiresAt", order: "asc" }],
  ["Clicks", { sort: "clicks", order: "desc" }],
  ["Last click", { sort: "lastClickAt", order: "desc" }],
  ["Made", NEWEST],
];

/** Undefined for newest first, which takes no sorting. */
export function sortingOf({ sort, order }: Values): Sorting | undefined {
  const first = COLUMNS.find(([, column]) => column.sort === sort)?.[1];
  const sorting =
    first &&
    (order === "asc" || order === "desc" ? ({ sort: first.sort, order } satisfies Sorting) : first);
  return sorting?.sort === NEWEST.sort && sorting.order === NEWEST.order ? undefined : sorting;
}

interface SortBarProps {
  sorting?: Sorting;
  onChange: (sorting: Sorting) => void;
}

export function SortBar({ sorting = NEWEST, onChange }: SortBarProps) {
  const ascending = sorting.order === "asc";
  return (
    <fieldset class="sorting">
      <legend class="muted">Sort by</legend>
      {COLUMNS.map(([label, first]) => {
        const active = first.sort === sorting.sort;
        return (
          <button
            key={label}
            type="button"
            class="quiet"
            aria-label={`Sort by ${label.toLowerCase()}${active ? `, ${ascending ? "ascending" : "descending"}` : ""}`}
            aria-pressed={active}
            onClick={() =>
              onChange(active ? { ...first, order: ascending ? "desc" : "asc" } : first)
            }
          >
            {label}
            {active && (ascending ? " ↑" : " ↓")}
          </button>
        );
      })}
    </fieldset>
  );
}
