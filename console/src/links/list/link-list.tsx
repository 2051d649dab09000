import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Link, LinkFilter } from "../../api/types.ts";
import { useAddressValues } from "../../ui/address-values.ts";
import { Button } from "../../ui/buttons.tsx";
import { Loaded, useLoad } from "../../ui/loaded.tsx";
import { ReportPlace } from "../../ui/report-place.tsx";
import type { Values } from "../../ui/submit.ts";
import { SelectionBar } from "../bulk/selection-bar.tsx";
import { Filters, filterOf, filterProblem } from "./filters.tsx";
import { LinkSearch } from "./link-search.ts";
import { rememberList } from "./list-address.ts";
import { Listing } from "./listing.ts";
import { Rows } from "./rows.tsx";

const TYPING_PAUSE_MS = 250;

async function list(filter: LinkFilter): Promise<Listing> {
  const search = new LinkSearch(filter);
  return new Listing(search, await search.next());
}

/** `made` is the link that was last made on this page. */
export function LinkList({ made }: { made?: Link }) {
  const [values, saveValues] = useAddressValues();
  const [filter, setFilter] = useState(() => filterOf(values));
  const load = useLoad(() => list(filter), [filter]);
  const [report, setReport] = useState<ComponentChildren>();

  const pause = useRef<ReturnType<typeof setTimeout>>(undefined);

  // An undo can come after the list has been read again.
  const latest = useRef(load);
  latest.current = load;

  useLayoutEffect(rememberList, [values]);
  useLayoutEffect(() => made && latest.current.value?.prepend(made), [made]);

  function changeFilters(next: Values): void {
    saveValues(next);
    clearTimeout(pause.current);
    pause.current = setTimeout(() => {
      setReport(undefined);
      setFilter(filterOf(next));
    }, TYPING_PAUSE_MS);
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
