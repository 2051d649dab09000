import { failureOf } from "../../api/failure.ts";
import { isAdmin } from "../../api/rights.ts";
import type { Recipe, Rule } from "../../api/types.ts";
import { fieldError } from "../../shared/errors.js";
import { retryWhileBusy } from "../../shared/retry.js";
import type { Sheet } from "../../sheets/table.ts";
import { dialog } from "../../ui/dialog.tsx";
import { SelectField } from "../../ui/fields.tsx";
import type { Values } from "../../ui/submit.ts";
import { toast } from "../../ui/toast.tsx";
import { putRecipe } from "../campaign-api.ts";
import { readIdColumn } from "../list/list-fields.tsx";
import { type Recipient, readRecipients } from "../list/recipients.ts";
import { digestRows, requireSameRows } from "../list/rows-digest.ts";
import { BATCH, createLinks, errorOf, type Retry } from "./batches.ts";
import { readEarlierRuns, requireSamePassword, warningsOf } from "./earlier-runs.ts";
import { LinkRun, linkFor, type Shared } from "./link-run.ts";
import { differences, readOptions } from "./recipe-values.ts";

/** What the form holds. */
export interface Asked {
  values: Values;
  rules: Rule[];
  sheet: Sheet;
}

function recipeOf({ values, rules }: Asked, earlier?: Recipe): Recipe {
  const idColumn = readIdColumn(values);
  // Row numbers are no default: once the list is sorted anew, they name other people.
  if (idColumn === undefined && !earlier)
    throw fieldError(
      "idColumn",
      "Choose the column that tells recipients apart, such as a phone number.",
    );
  return {
    idColumn: idColumn === undefined ? (earlier?.idColumn ?? null) : idColumn,
    url: values.url?.trim() || earlier?.url || "",
    options: readOptions(values, rules, earlier),
    hasPassword: Boolean(values.password),
    rows: null,
    rowsHash: null,
  };
}

/** Undefined if the user chooses neither. */
async function chooseRecipe(
  name: string,
  earlier: Recipe,
  told: Recipe,
): Promise<Recipe | undefined> {
  const changes = differences(earlier, told);
  if (changes.length === 0) return earlier;
  return dialog({
    title: `This differs from how ${name} was made`,
    submit: "Continue",
    action({ recipe }) {
      if (!recipe) throw fieldError("recipe", "Choose one.");
      return recipe === "told" ? told : earlier;
    },
    body: (
      <>
        <ul class="failures">
          {changes.map((change) => (
            <li key={change}>{change}</li>
          ))}
        </ul>
        <SelectField
          label="Make the missing links"
          name="recipe"
          options={[
            ["", "Choose…"],
            ["earlier", "As the campaign began"],
            ["told", "As the form says, from now on"],
          ]}
        >
          <p class="hint">Neither changes a link that exists.</p>
        </SelectField>
      </>
    ),
  });
}

/** Throws if the service would refuse all of the first rows, as it does when an option is wrong. */
async function checkFirstRows(
  recipients: Recipient[],
  shared: Shared,
  retry: Retry,
): Promise<void> {
  const links = recipients
    .filter(({ error }) => !error)
    .slice(0, BATCH)
    .map((recipient) => linkFor(shared, recipient));
  if (links.length === 0)
    throw fieldError(
      "file",
      `No row can have a link. Line ${recipients[0]?.line}: ${recipients[0]?.error}.`,
    );
  const results = await createLinks(links, retry, true);
  if (results[0] && results.every(({ error }) => error)) throw errorOf(results[0]);
}

const accepts = async (warnings: string[]) =>
  warnings.length === 0 ||
  dialog({
    title: "Make the links?",
    submit: "Make them",
    action: () => true,
    body: warnings.map((warning) => (
      <p key={warning} class="warning">
        {warning}
      </p>
    )),
  });

/** Checks the form against the campaign, asks what must be asked, and stores the recipe. Undefined if the user cancels. */
export async function prepareRun(asked: Asked, retry: Retry): Promise<LinkRun | undefined> {
  const { values, sheet } = asked;
  const name = values.campaign?.trim();
  if (!name) throw fieldError("campaign", "Give the campaign a name.");
  const earlier = await retryWhileBusy(() => readEarlierRuns(name), retry);
  const before: Recipe | undefined = earlier.campaign?.recipe ?? undefined;
  await requireSamePassword(earlier, values.password, retry);
  const told = recipeOf(asked, before);
  const chosen = before ? await chooseRecipe(name, before, told) : told;
  if (!chosen) return undefined;

  const recipe = { ...chosen, ...(await digestRows(sheet)) };
  const recipients = readRecipients(sheet, recipe.idColumn ?? null, recipe.url);
  if (before && !recipe.idColumn && earlier.someLinks.length > 0)
    await requireSameRows(sheet, before);
  const shared: Shared = {
    ...recipe.options,
    campaign: name,
    ...(recipe.hasPassword && { password: values.password }),
    // The campaign's owner could not see an admin's secret links.
    ...(isAdmin() && earlier.campaign?.owner && { owner: earlier.campaign.owner }),
  };
  await checkFirstRows(recipients, shared, retry);
  if (
    !(await accepts(await warningsOf(earlier, recipients, recipe, retry.signal))) ||
    retry.signal.aborted
  )
    return undefined;

  try {
    if (chosen !== before || recipe.rowsHash !== before.rowsHash)
      await retryWhileBusy(() => putRecipe(name, recipe), retry);
  } catch (thrown) {
    // A key that may not change the recipe may still add recipients in the campaign's own way.
    const { status, message } = failureOf(thrown);
    if (status !== 403 || !recipe.idColumn || (before && chosen !== before)) throw thrown;
    toast(`The campaign's recipe stays as it is. ${message}.`);
  }
  return new LinkRun(sheet, recipients, shared);
}
