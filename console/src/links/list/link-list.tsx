import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Link, LinkFilter, Sorting } from "../../api/types.ts";
import { count } from "../../shared/format.js";
import { useAddressValues } from "../../ui/address-values.ts";
import { Button } from "../../ui/buttons.tsx";
import { Loaded, useLoad } from "../../ui/loaded.tsx";
import { useObserved } from "../../ui/observable.ts";
import { ReportPlace } from "../../ui/report-place.tsx";
import type { Values } from "../../ui/submit.ts";
import { SelectionBar } from "../bulk/selection-bar.tsx";
import { Filters, filterOf, filterProblem } from "./filters.tsx";
import { LinkSearch } from "./link-search.ts";
import { rememberList } from "./list-address.ts";
import { Listing } from "./listing.ts";
import { Rows } from "./rows.tsx";
import { SortBar, sortingOf } from "./sort-bar.tsx";

const TYPING_PAUSE_MS = 250;

async function list(filter: LinkFilter, sorting?: Sorting): Promise<Listing> {
  const search = new LinkSearch(filter, sorting);
  return new Listing(search, await search.next());
}

function Total({ listing }: { listing: Listing }) {
  const { total } = useObserved(listing);
  return total === undefined ? null : <span>{count(total, "link")}</span>;
}

/** `made` are the links that were last made on this page. */
export function LinkList({ made }: { made: Link[] }) {
  const [values, saveValues] = useAddressValues();
  const [filter, setFilter] = useState(() => filterOf(values));
  const sorting = sortingOf(values);
  const load = useLoad(() => list(filter, sorting), [filter, sorting?.sort, sorting?.order]);
  const [report, setReport] = useState<ComponentChildren>();

  const pause = useRef<ReturnType<typeof setTimeout>>(undefined);

  // An undo can come after the list has been read again.
  const latest = useRef(load);
  latest.current = load;

  useLayoutEffect(rememberList, [values]);
  useLayoutEffect(() => {
    for (const link of made) latest.current.value?.prepend(link);
  }, [made]);

  function changeFilters(next: Values): void {
    saveValues({ ...next, ...sorting });
    clearTimeout(pause.current);
    pause.current = setTimeout(() => {
      setReport(undefined);
      setFilter(filterOf(next));
    }, TYPING_PAUSE_MS);
  }

  function changeSorting(next: Sorting): void {
    saveValues({ ...values, sort: "", order: "", ...sortingOf(next) });
  }

  function showReport(next: ComponentChildren): void {
    setReport(next);
    load.reload();
  }

  function putBack(link: Link): void {
    if (!latest.current.value?.replace(link, link)) load.reload();
  }

  return (
    <section class="stack">
      <div class="heading">
        <h2>Links</h2>
        <div class="row">
          <Button
            class="quiet"
            label="Export"
            action={async () => (await import("./export.tsx")).exportLinks(filterOf(values))}
          />
          <a class="button quiet" href="console/manual.html#docs" target="_blank" rel="noopener">
            Manual
          </a>
        </div>
      </div>
      <Filters values={values} onChange={changeFilters} />
      <ReportPlace>{report}</ReportPlace>
      <div class="list-heading">
        <p class="muted total" role="status">
          {load.value && <Total listing={load.value} />}
        </p>
        <SortBar sorting={sorting} onChange={changeSorting} />
      </div>
      <Loaded load={load} class="card flush">
        {(listing) => (
          <div>
            <SelectionBar
              listing={listing}
              problem={filterProblem(values, listing.search.filter)}
              onReport={showReport}
            />
            <Rows listing={listing} onUndo={putBack} />
          </div>
        )}
      </Loaded>
    </section>
  );
}
