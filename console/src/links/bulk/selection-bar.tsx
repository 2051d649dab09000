import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

import { number } from "../../shared/format.js";
import { Button } from "../../ui/buttons.tsx";
import { useObserved } from "../../ui/observable.ts";
import { toast } from "../../ui/toast.tsx";
import type { Listing } from "../list/listing.ts";
import { changeSelection } from "./change-selection.tsx";
import { type BulkChange, changesFor } from "./changes.tsx";
import { matching, picked } from "./selection.ts";

interface BarProps {
  listing: Listing;
  /** Why the filter on the screen may be narrower than the listing's, if it may. */
  problem?: string;
  onReport: (report: ComponentChildren) => void;
}

export function SelectionBar({ listing, problem, onReport }: BarProps) {
  const { allMatching, picked: links, selectable, search, total } = useObserved(listing);
  const shownBox = useRef<HTMLInputElement>(null);
  const some = allMatching || links.length > 0;
  const all = allMatching || (some && links.length === selectable.length);

  function widen(): void {
    listing.pickAllMatching();
    shownBox.current?.focus();
  }

  const act = (change: BulkChange) =>
    allMatching && problem
      ? toast(problem)
      : changeSelection(change, allMatching ? matching(search.filter) : picked(links), onReport);

  if (selectable.length === 0) return null;
  return (
    <div class="selection">
      <label class="check">
        <input
          type="checkbox"
          ref={shownBox}
          checked={all}
          indeterminate={some && !all}
          onChange={(event) => listing.pick(selectable, event.currentTarget.checked)}
        />
        Select shown
      </label>
      <span class="muted" role="status">
        {some && `${allMatching ? "All that match are" : number(links.length)} selected`}
      </span>
      {/* The service refuses an empty filter, so that no slip changes every link. */}
      <button
        type="button"
        class="quiet"
        hidden={allMatching || Object.keys(search.filter).length === 0}
        onClick={widen}
      >
        {total === undefined ? "Select all that match" : `Select all ${number(total)} that match`}
      </button>
      <div class="row" hidden={!some}>
        {changesFor(search.filter.status === "deleted").map((change) => (
          <Button
            key={change.verb}
            label={change.button ?? change.verb}
            name={`${change.verb} selected`}
            action={() => act(change)}
          />
        ))}
      </div>
    </div>
  );
}
