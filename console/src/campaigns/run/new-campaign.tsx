import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isAdmin, mayWrite } from "../../api/rights.ts";
import type { Campaign, Recipe } from "../../api/types.ts";
import { DomainField } from "../../links/form/domain-field.tsx";
import { CodeLengthField, LinkChoices, OptionFields } from "../../links/form/link-fields.tsx";
import { type Order, RuleEditor, readRules } from "../../links/rules/rule-editor.tsx";
import { viewState } from "../../shared/address.js";
import { whileInView } from "../../shared/retry.js";
import { Checkbox, TextField } from "../../ui/fields.tsx";
import { Form, useFormValues } from "../../ui/form.tsx";
import { Status, StatusLine } from "../../ui/job.tsx";
import { useLoad } from "../../ui/loaded.tsx";
import { Store } from "../../ui/observable.ts";
import type { Values } from "../../ui/submit.ts";
import { campaignNames, hiddenLinks, readCampaign } from "../campaign-api.ts";
import { ListFields, readIdColumn, requireSheet, useList } from "../list/list-fields.tsx";
import { Preview } from "../list/preview.tsx";
import { columnsIn } from "../list/url-template.ts";
import type { LinkRun } from "./link-run.ts";
import { prepareRun } from "./prepare-run.tsx";
import { RunProgress } from "./progress.tsx";
import { linkLike } from "./recipe-values.ts";

/** The target and the options, which begin as the recipe has them. */
function RecipeFields({ recipe, order }: { recipe?: Recipe; order: Order }) {
  const link = linkLike(recipe);
  const { ttl, domain, codeLength, locked } = recipe?.options ?? {};
  return (
    <>
      <TextField
        label="Target URL"
        name="url"
        initial={recipe?.url}
        placeholder="https://shop.example/sale?t={Token}"
      >
        <p class="hint">
          A column's name in braces is replaced by each row's cell; write {"{Name?}"} if the cell
          may be empty. Only ids and targets leave this browser.
        </p>
      </TextField>
      <LinkChoices link={link} ttl={Number(ttl) || undefined} />
      <details open={recipe?.hasPassword}>
        <summary>More options</summary>
        <div class="grid">
          <DomainField label="Domain" any="The default one" initial={domain ?? undefined} />
          <CodeLengthField initial={codeLength?.toString()} />
          <OptionFields link={link} />
          {isAdmin() && (
            <Checkbox
              name="locked"
              label="Locked: only admins can change them"
              initial={Boolean(locked)}
            />
          )}
        </div>
      </details>
      <details>
        <summary>Rules</summary>
        <RuleEditor rules={link.rules} order={order} />
      </details>
    </>
  );
}

function describe(campaign: Campaign | undefined, followed: boolean): string {
  if (campaign?.linksHidden) return hiddenLinks(campaign);
  if (followed)
    return "The form is filled in as this campaign was made. Choose its list; only missing links are made.";
  return campaign
    ? "This campaign exists. People who have a link keep it, and only missing links are made."
    : "";
}

function CampaignForm({ onReady }: { onReady: (run: LinkRun) => void }) {
  const inside = useRef<HTMLDivElement>(null);
  const [state] = useState(viewState);
  const [status] = useState(() => new Status());
  const values = useFormValues(inside);
  const name = values.campaign?.trim() ?? "";
  const url = values.url?.trim() ?? "";

  const exists = useLoad(campaignNames, []).value?.includes(name);
  const campaign = useLoad(
    async () => (exists ? readCampaign(name) : undefined),
    [exists && name],
  ).value;
  const [followed, follow] = useState<Recipe>();
  // What the user has begun to type is not replaced.
  useLayoutEffect(() => {
    if (!url || url === followed?.url) follow(campaign?.recipe ?? undefined);
  }, [campaign]);
  const rules = followed?.options?.rules ?? [];
  const order: Order = useMemo(() => new Store([...rules.keys()]), [followed]);

  const idColumn = followed && (followed.idColumn ?? null);
  const list = useList(values, [...(idColumn ? [idColumn] : []), ...columnsIn(url)]);

  async function submit(sent: Values): Promise<void> {
    const checking: AbortController = whileInView();
    const onWait = () => status.set("The service is busy. Trying again…");
    try {
      const asked = {
        values: sent,
        rules: readRules(sent, order.value, rules),
        sheet: requireSheet(list),
      };
      const run = await prepareRun(asked, { signal: checking.signal, onWait });
      if (!run) return;
      // So that a reload finds the recipe.
      state.save({ name: run.shared.campaign });
      onReady(run);
    } finally {
      checking.abort();
      status.set("");
    }
  }

  return (
    <Form class="stack new-campaign" action={submit}>
      <div ref={inside}>
        <TextField
          label="Name"
          name="campaign"
          placeholder="spring-sale"
          initial={state.values.name}
          autofocus
        >
          <p class="hint" role="status">
            {describe(campaign, followed !== undefined && followed === campaign?.recipe)}
          </p>
        </TextField>
      </div>
      <ListFields list={list} values={values} idColumn={idColumn} />
      <RecipeFields key={followed} recipe={followed} order={order} />
      {list.sheet && (
        <Preview sheet={list.sheet} idColumn={readIdColumn(values) ?? null} url={url} />
      )}
      <div class="row">
        <button type="submit" class="primary">
          Make the links
        </button>
        <StatusLine status={status} />
      </div>
    </Form>
  );
}

export function NewCampaign() {
  const [run, setRun] = useState<LinkRun>();
  return (
    <div class="stack">
      <a class="back" href="#/campaigns">
        ← All campaigns
      </a>
      {run && <RunProgress run={run} onBack={() => setRun(undefined)} />}
      <section class="card stack" hidden={run !== undefined}>
        {!run && <h1>New campaign</h1>}
        {mayWrite() ? (
          <CampaignForm onReady={setRun} />
        ) : (
          <p class="muted">A read key cannot make links.</p>
        )}
      </section>
    </div>
  );
}
