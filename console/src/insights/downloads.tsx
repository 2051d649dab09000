import { answer, api } from "../api/client.ts";
import type { ClickEvent, Dimension, Insights } from "../api/types.ts";
import { count, moment, number } from "../shared/format.js";
import { saveValues } from "../sheets/files.ts";
import { inViewersZone } from "../statistics/days.js";
import { dialog } from "../ui/dialog.tsx";
import { Job, Status, StatusLine } from "../ui/job.tsx";
import { toast } from "../ui/toast.tsx";
import { ask, MOST_ROWS } from "./ask.ts";
import { asLists, type Question } from "./view.ts";

/** A browser holds the whole file in memory. */
const MOST_CLICKS = 200_000;

const fileName = (what: string, { from, to }: Question) => `${what}-${from}-to-${to}`;

const leftOut = ({ partial, since }: Pick<Insights, "partial" | "since">) =>
  partial ? ` Clicks from before ${moment(since)} are left out.` : "";

export const downloadSeries = (question: Question, { series }: Insights): Promise<void> =>
  saveValues(
    [
      ["time", "clicks", "visitors"],
      ...series.map(({ time, clicks, visitors }) => [time, clicks, visitors]),
    ],
    fileName(`by-${question.interval}`, question),
  );

export async function downloadTable(
  question: Question,
  dimension: Dimension,
  token?: string,
): Promise<void> {
  const insights = await ask(question, { groupBy: [dimension], limit: MOST_ROWS, token });
  const rows = insights.groups[dimension] ?? [];
  const labels = (["shortUrl", "title"] as const).filter((label) => rows.some((row) => row[label]));
  await saveValues(
    [
      [dimension, ...labels, "clicks", "visitors"],
      ...rows.map((row) => [
        row.name,
        ...labels.map((label) => row[label]),
        row.clicks,
        row.visitors,
      ]),
    ],
    fileName(`by-${dimension}`, question),
  );
  const saved =
    rows.length === MOST_ROWS
      ? `the ${number(MOST_ROWS)} most clicked rows`
      : count(rows.length, "row");
  toast(`Saved ${saved}.${leftOut(insights)}`);
}

class AllClicks extends Job {
  readonly events: ClickEvent[] = [];
  note = "";
  #next: string | null | undefined;

  constructor(private readonly question: Question) {
    super();
  }

  get finished(): boolean {
    return this.#next === null;
  }

  protected async step(): Promise<void> {
    const { from, to, filter } = this.question;
    const query = { from, to, limit: 5000, cursor: this.#next, ...asLists(filter) };
    const page = await inViewersZone((tz: string) =>
      answer(api.GET("/api/v1/events", { params: { query: { ...query, tz } } })),
    );
    this.done = this.events.push(...page.events);
    this.note = leftOut(page);
    this.#next = page.next;
  }
}

/** Saves every click of the view, or nothing. */
export async function downloadClicks(question: Question, clicks: number): Promise<void> {
  if (clicks > MOST_CLICKS)
    return toast(
      `The console saves up to ${number(MOST_CLICKS)} clicks. Choose fewer, or run linklet events.`,
    );
  const status = new Status();
  const job = new AllClicks(question);
  const saved = await dialog({
    title: "Download clicks",
    submit: "Download CSV",
    atOnce: true,
    async action(_values, signal) {
      await status.follow(job, signal, ({ done }) => `Reading… ${count(done, "click")} so far.`);
      if (signal.aborted) return false;
      const rows = job.events.map((event) =>
        Object.values({ ...event, tag: event.tag.join(", ") }),
      );
      await saveValues([Object.keys(job.events[0] ?? {}), ...rows], fileName("clicks", question));
      return true;
    },
    body: <StatusLine status={status} />,
  });
  toast(
    saved
      ? `Saved ${count(job.done, "click")}.${job.note}`
      : "The download did not end, so nothing was saved.",
  );
}
