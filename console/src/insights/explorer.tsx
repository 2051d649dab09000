import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { mayShare } from "../api/rights.ts";
import type { Dimension, GroupRow, Insights } from "../api/types.ts";
import { viewState } from "../shared/address.js";
import { linkAddress } from "../shared/link-paths.js";
import { Button } from "../ui/buttons.tsx";
import { Empty, Loaded, useLoad } from "../ui/loaded.tsx";
import type { Values } from "../ui/submit.ts";
import { ask } from "./ask.ts";
import { Breakdown } from "./breakdown.tsx";
import { seriesChart } from "./chart.js";
import { type Card, NONE, nameOf, WORDS } from "./dimensions.ts";
import { Overview } from "./overview.tsx";
import { RangePicker } from "./range-picker.tsx";
import { type Filter, viewOf } from "./view.ts";

const downloads = () => import("./downloads.tsx");

interface ExplorerProps {
  heading: (insights?: Insights) => ComponentChildren;
  cards: readonly Card[];
  /** What the page itself is about, such as one link. */
  subject?: Filter;
  /** The range and interval that it opens with. */
  opening?: Values;
  /** A link's rules, which have a row also while they have no click. */
  rules?: string[];
  /** A share's, in place of the session's key. */
  token?: string;
}

/** The page may keep values of its own in the address. */
function useAddress(): [Values, (changes: Values) => void] {
  const [values, setValues] = useState<Values>(() => viewState().values);
  function change(changes: Values): void {
    const address = viewState();
    address.save({ ...address.values, ...changes });
    setValues(viewState().values);
  }
  return [values, change];
}

const withQuietRules = (rows: GroupRow[], rules: (string | null)[]): GroupRow[] => [
  ...rows,
  ...rules
    .filter((name) => !rows.some((row) => row.name === name))
    .map((name) => ({ name, clicks: 0, visitors: 0 })),
];

interface ChipsProps {
  filter: Filter;
  insights?: Insights;
  change: (changes: Values) => void;
}

function Chips({ filter, insights, change }: ChipsProps) {
  const rowOf = (dimension: Dimension) =>
    insights?.groups[dimension]?.find(({ name }) => (name ?? NONE) === filter[dimension]) ?? {
      name: filter[dimension],
    };
  const { code, domain = null, name: id }: Partial<GroupRow> = rowOf("link");
  return (
    <div class="row">
      {(Object.keys(filter) as Dimension[]).map((dimension) => (
        <button
          key={dimension}
          type="button"
          class="chip"
          title="Remove this filter"
          onClick={() => change({ [dimension]: "" })}
        >
          <span class="muted">{WORDS[dimension][1]}</span>{" "}
          <span class="clip">{nameOf(dimension, rowOf(dimension))}</span> ×
        </button>
      ))}
      {code && !insights?.share && (
        <a href={linkAddress({ code, domain }, { id })}>Open the link's page</a>
      )}
    </div>
  );
}

/** Totals, a chart and breakdowns of some clicks. The address holds all that the user chooses. */
export function Explorer({ heading, cards, subject, opening, rules = [], token }: ExplorerProps) {
  const [values, change] = useAddress();
  const view = viewOf(values, cards, opening);
  const question = { ...view, filter: { ...view.filter, ...subject } };
  // These two are filtered by their ids, and only their rows have their names.
  const named = (["link", "owner"] as const).filter((dimension) => view.filter[dimension]);
  const load = useLoad(async () => {
    const insights = await ask(question, {
      groupBy: [...view.tabs, ...named],
      compare: true,
      token,
    });
    return { insights, chart: (await seriesChart(insights.series, view.interval)) as Node };
  }, [JSON.stringify(question)]);

  function breakdown(insights: Insights, card: Card, place: number): ComponentChildren {
    const open = view.tabs[place] ?? card[0];
    const rows = insights.groups[open];
    const isSplit = rules.length > 0 || view.filter.rule || rows?.some(({ name }) => name !== null);
    if (card[0] === "rule" && !isSplit) return null;
    const others = view.tabs.filter((tab, n) => n !== place && tab !== cards[n]?.[0]);
    return (
      <Breakdown
        key={card[0]}
        card={card}
        open={open}
        rows={
          rows && open === "rule" && rules.length > 0 && !view.filter.rule
            ? withQuietRules(rows, [...rules, null])
            : rows
        }
        total={insights.totals.clicks}
        onOpen={(tab) => change({ tabs: [...others, ...(tab === card[0] ? [] : [tab])].join(",") })}
        onChoose={(value) => change({ [open]: value === view.filter[open] ? "" : value })}
        onDownload={async () => (await downloads()).downloadTable(question, open, token)}
      />
    );
  }

  const share = async () => (await import("./share-dialog.tsx")).shareDialog(question.filter);

  return (
    <section class="stack">
      {heading(load.value?.insights)}
      <div class="heading">
        <RangePicker view={view} change={change} />
        {!token && mayShare() && <Button label="Share" action={share} />}
      </div>
      <Chips filter={view.filter} insights={load.value?.insights} change={change} />
      <Loaded load={load}>
        {({ insights, chart }) => (
          <div class="stack">
            <Overview insights={insights} chart={chart}>
              <Button
                class="quiet"
                label="Download chart data"
                action={async () => (await downloads()).downloadSeries(question, insights)}
              />
              {!token && insights.totals.clicks > 0 && (
                <Button
                  class="quiet"
                  label="Download clicks"
                  action={async () =>
                    (await downloads()).downloadClicks(question, insights.totals.clicks)
                  }
                />
              )}
            </Overview>
            {insights.totals.clicks > 0 ? (
              <div class="halves">
                {cards.map((card, place) => breakdown(insights, card, place))}
              </div>
            ) : (
              <div class="card">
                <Empty title="No clicks in this range">
                  {Object.keys(view.filter).length > 0
                    ? "Remove a filter, or choose other days."
                    : "When somebody opens a link, you see here where they came from."}
                </Empty>
              </div>
            )}
          </div>
        )}
      </Loaded>
    </section>
  );
}
