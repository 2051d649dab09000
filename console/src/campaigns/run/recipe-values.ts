import { session } from "../../api/session.ts";
import type { Link, Recipe, RecipeOptions, Rule } from "../../api/types.ts";
import { readCommon, valuesOf } from "../../links/form/link-values.ts";
import { UTM } from "../../links/form/parts.ts";
import { restoreChanges } from "../../links/page/differences.ts";
import { length } from "../../shared/format.js";
import type { Values } from "../../ui/submit.ts";
import { plainName } from "../list/header.ts";

const isSet = (value: unknown) => (Array.isArray(value) ? value.length > 0 : Boolean(value));

const onlySet = (options: object): RecipeOptions =>
  Object.fromEntries(Object.entries(options).filter(([, value]) => isSet(value)));

/** A link that has the recipe's options, as far as forms and comparisons look at one. */
export const linkLike = (recipe?: Recipe): Link =>
  ({
    url: recipe?.url ?? "",
    type: recipe?.options?.ttl || recipe?.options?.expiresAt ? "normal" : session.defaultType,
    tags: [],
    rules: [],
    ...onlySet(recipe?.options ?? {}),
  }) as unknown as Link;

/** What a form that follows the recipe holds, until the user changes it. */
function valuesFor(recipe: Recipe): Values {
  const { ttl, expiresAt, domain, codeLength, locked } = recipe.options ?? {};
  return {
    ...valuesOf(linkLike(recipe)),
    ttl: expiresAt ? "" : String(ttl ?? session.defaultTtl),
    domain: domain ?? "",
    codeLength: String(codeLength ?? ""),
    locked: locked ? "on" : "",
  };
}

function optionsIn(values: Values, rules: Rule[]): Record<string, unknown> {
  const { tags, ...common } = readCommon({ ...values, campaign: "", password: "" });
  return onlySet({
    ...common,
    tags: tags?.map((tag) => tag.trim()).filter(Boolean),
    rules,
    disabled: Boolean(values.disabled),
    locked: Boolean(values.locked),
  });
}

/** A form holds times less exactly than a recipe does, so an option that was not changed stays the recipe's. */
export function readOptions(values: Values, rules: Rule[], earlier?: Recipe): RecipeOptions {
  const now = optionsIn(values, rules);
  if (!earlier) return now;
  const before = optionsIn(valuesFor(earlier), earlier.options?.rules ?? []);
  const changed = Object.keys({ ...before, ...now }).filter(
    (option) => JSON.stringify(before[option]) !== JSON.stringify(now[option]),
  );
  if (now.type === "permanent" || changed.includes("ttl") || changed.includes("expiresAt"))
    changed.push("ttl", "expiresAt");
  return onlySet({
    ...earlier.options,
    ...Object.fromEntries(changed.map((option) => [option, now[option]])),
  });
}

const OTHERS: [label: string, show: (recipe: Recipe) => string][] = [
  ["Lifetime", ({ options }) => (options?.ttl ? length(Number(options.ttl)) : "not set")],
  ["Domain", ({ options }) => options?.domain ?? "the default"],
  ["Code length", ({ options }) => String(options?.codeLength ?? "the default")],
  ["UTM", ({ options }) => UTM.describe(options?.utm) || "none"],
  ["Locked", ({ options }) => (options?.locked ? "yes" : "no")],
  ["Password", ({ hasPassword }) => (hasPassword ? "yes" : "no")],
];

export function differences(before: Recipe, now: Recipe): string[] {
  const [idBefore, idNow] = [before, now].map(({ idColumn }) => idColumn ?? "the row's number") as [
    string,
    string,
  ];
  return [
    ...(plainName(idBefore) === plainName(idNow)
      ? []
      : [`Id: ${idBefore} → ${idNow}, so people who have a link get a second`]),
    ...restoreChanges(linkLike(before), linkLike(now)),
    ...OTHERS.filter(([, show]) => show(before) !== show(now)).map(
      ([label, show]) => `${label}: ${show(before)} → ${show(now)}`,
    ),
  ];
}
