import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { isAdmin } from "../api/rights.ts";
import type { Campaign, Link } from "../api/types.ts";
import { AllLinks } from "../links/list/all-links.ts";
import { fieldError } from "../shared/errors.js";
import { count, number } from "../shared/format.js";
import { type Saved, saveTable } from "../sheets/files.ts";
import { FormatField, readFormat } from "../sheets/format-field.tsx";
import { columnOf, type Sheet } from "../sheets/table.ts";
import { dialog } from "../ui/dialog.tsx";
import { Checkbox, type Option, SelectField } from "../ui/fields.tsx";
import { useFormValues } from "../ui/form.tsx";
import { Status, StatusLine } from "../ui/job.tsx";
import type { Values } from "../ui/submit.ts";
import { hiddenLinks } from "./campaign-api.ts";
import { RESULTS, withColumns } from "./list/list-columns.ts";
import { type List, ListFields, readIdColumn, requireSheet, useList } from "./list/list-fields.tsx";
import { NO_TARGET, type Recipient, readRecipients } from "./list/recipients.ts";
import { requireSameRows } from "./list/rows-digest.ts";
import { columnsIn } from "./list/url-template.ts";
import { guardNotice, mergeFile } from "./merge-file.tsx";
import { outcomeOf } from "./run/link-run.ts";

const GROUPS: Option[] = [
  ["all", "Everyone"],
  ["clicked", "Those who have clicked"],
  ["unclicked", "Those who have not clicked"],
];

/** A list's rows, each with its link if it has one. */
interface Joined {
  sheet: Sheet;
  rows: (Recipient & { link?: Link })[];
}

interface Download {
  title: string;
  hint: string;
  needsList?: boolean;
  fields?: (list: List) => ComponentChildren;
  file: (values: Values, links: Link[], joined?: Joined) => Saved;
}

async function recipientsOf(
  sheet: Sheet,
  { recipe }: Campaign,
  values: Values,
): Promise<Recipient[]> {
  const idColumn = recipe ? (recipe.idColumn ?? null) : readIdColumn(values);
  if (!idColumn && !recipe?.rowsHash)
    throw fieldError(
      "idColumn",
      "It is not known how this campaign was made. Choose the column of its ids, or add its list to it once more.",
    );
  if (recipe) await requireSameRows(sheet, recipe);
  return readRecipients(sheet, idColumn ?? null, NO_TARGET);
}

function joined(sheet: Sheet, recipients: Recipient[], links: Link[]): Joined {
  const byId = new Map(links.map((link) => [link.externalId?.normalize(), link]));
  return {
    sheet,
    rows: recipients.map((recipient) => ({
      ...recipient,
      link: byId.get(recipient.id.normalize()),
    })),
  };
}

/** What was saved, and what was not. */
function account(
  file: Saved,
  { liveLinks, linksHidden }: Campaign,
  links: Link[],
  list?: Joined,
): string {
  const matched = list?.rows.filter(({ link }) => link).length ?? links.length;
  return [
    `Saved ${count(file.rows.length, "row")}.`,
    list &&
      list.rows.length > matched &&
      `Rows of the list that have no link: ${number(list.rows.length - matched)}.`,
    links.length > matched &&
      `Links that are left out, because the list has no row for them: ${number(links.length - matched)}.`,
    (linksHidden || (links.length < liveLinks && !isAdmin())) &&
      `This key sees ${number(links.length)} of the ${count(liveLinks, "link")} last counted. Other keys' secret links are hidden from it.`,
    guardNotice(file),
  ]
    .filter(Boolean)
    .join(" ");
}

/** Resolves to a sentence for the user, or to nothing if it is cancelled. A part would pass for the whole, so none is saved. */
function download(campaign: Campaign, spec: Download): Promise<string | undefined> {
  const { recipe } = campaign;
  const status = new Status();
  let chosen: List | undefined;

  function Fields() {
    const inside = useRef<HTMLDivElement>(null);
    const values = useFormValues(inside);
    const list = useList(values, [
      ...(recipe?.idColumn ? [recipe.idColumn] : []),
      ...columnsIn(recipe?.url ?? ""),
    ]);
    chosen = list;
    return (
      <div class="stack new-campaign" ref={inside}>
        <p class="muted">{spec.hint}</p>
        <ListFields list={list} values={values} noId={Boolean(recipe)} />
        {spec.fields?.(list)}
        {list.sheet && !list.sheet.format.workbook && (
          <Checkbox
            name="unchanged"
            label="Unchanged, for a mail or SMS tool: no apostrophes before formulas"
          />
        )}
        <StatusLine status={status} />
      </div>
    );
  }

  return dialog({
    title: spec.title,
    submit: "Download",
    body: <Fields />,
    async action(values, signal) {
      const sheet = chosen && (chosen.file || spec.needsList) ? requireSheet(chosen) : undefined;
      const recipients = sheet ? await recipientsOf(sheet, campaign, values) : [];
      const job = new AllLinks({ campaign: campaign.name });
      const { links } = await status.follow(
        job,
        signal,
        ({ done }) => `Reading… ${count(done, "link")} so far.`,
      );
      if (signal.aborted) return "The download did not end, so nothing was saved.";
      if (links.length === 0 && campaign.linksHidden) throw new Error(hiddenLinks(campaign));
      const list = sheet && joined(sheet, recipients, links);
      const file = { ...spec.file(values, links, list), unchanged: Boolean(values.unchanged) };
      await saveTable(file);
      return account(file, campaign, links, list);
    },
  });
}

export const downloadResults = (campaign: Campaign): Promise<string | undefined> =>
  download(campaign, {
    title: `Results of ${campaign.name}`,
    hint: "Choose the campaign's list to get its own rows, with names, ready for a reminder. Without it, each row has only the id.",
    fields: ({ file }) => (
      <>
        <SelectField label="Who" name="who" options={GROUPS} />
        <FormatField hidden={file !== undefined} />
      </>
    ),
    file(values, links, list) {
      const name = `${campaign.name}-results`;
      const wanted = (link?: Link) =>
        values.who === "all" || (link && Boolean(link.clicks) === (values.who === "clicked"));
      const cells = (link?: Link) => RESULTS.map((column) => String(link?.[column] ?? ""));
      if (!list)
        return {
          name,
          columns: RESULTS.map(columnOf),
          rows: links.filter(wanted).map(cells),
          format: readFormat(values),
        };
      const rows = list.rows.filter(({ link }) => wanted(link));
      return {
        name,
        ...withColumns(
          list.sheet,
          RESULTS,
          rows.map((row) => [row.cells, cells(row.link)]),
        ),
      };
    },
  });

export const downloadMergeFile = (campaign: Campaign): Promise<string | undefined> =>
  download(campaign, {
    title: `Merge file of ${campaign.name}`,
    hint: "Choose the campaign's list, and get it back with each row's short URL. No link is made.",
    needsList: true,
    file(_values, _links, list) {
      const { sheet, rows } = list as Joined;
      return mergeFile(
        campaign.name,
        sheet,
        rows.map((row) =>
          row.link ? { ...row, ...outcomeOf(row.link) } : { error: "It has no link", ...row },
        ),
      );
    },
  });
