import { useState } from "preact/hooks";
import { answer, api } from "../../api/client.ts";
import { isAdmin } from "../../api/rights.ts";
import { caller } from "../../api/session.ts";
import type { LinkFilter } from "../../api/types.ts";
import { hasNamesake, keyLabel } from "../../keys/key-names.ts";
import { readOwners } from "../../keys/owners.ts";
import { type Option, Select, SelectField, TextField } from "../../ui/fields.tsx";
import { type Values, valuesIn } from "../../ui/submit.ts";
import { DomainField } from "../form/domain-field.tsx";

const MOST_TAG_PAGES = 10;
const TYPES = ["normal", "once", "permanent"] as const;
const STATUSES = ["active", "scheduled", "expired", "used", "disabled", "deleted"] as const;
const CLICKED: Option[] = [
  ["", "Clicked or not"],
  ["true", "Clicked"],
  ["false", "Never clicked"],
];
const FURTHER = ["campaign", "externalId", "targetHost", "domain", "owner", "clicked"];

const choices = (all: string, values: readonly string[]): Option[] => [
  ["", all],
  ...values.map((value): Option => [value, value.charAt(0).toUpperCase() + value.slice(1)]),
];

/** The filters that are set. */
export function filterOf(values: Values): LinkFilter {
  const text = (name: string) => (values[name]?.trim() ? values[name] : undefined);
  const filter: LinkFilter = {
    q: text("q"),
    tag: text("tag"),
    type: TYPES.find((type) => type === values.type),
    status: STATUSES.find((status) => status === values.status),
    campaign: text("campaign"),
    externalId: text("externalId"),
    targetHost: text("targetHost"),
    domain: text("domain"),
    owner: text("owner"),
    clicked: { true: true, false: false }[values.clicked ?? ""],
  };
  return Object.fromEntries(Object.entries(filter).filter(([, value]) => value !== undefined));
}

/** Why the filters on the screen may be narrower than those that the list shows, if they may. */
export function filterProblem(values: Values, shown: LinkFilter): string | undefined {
  if (Object.values(values).some((value) => value && !value.trim()))
    return "A filter holds only spaces. Fill it in or clear it first.";
  if (JSON.stringify(filterOf(values)) !== JSON.stringify(shown))
    return "The filters have changed. Select again once the list has followed.";
  return undefined;
}

async function tagOptions(): Promise<Option[]> {
  const names = new Set<string>();
  let cursor: string | null | undefined;
  for (let pages = 0; pages < MOST_TAG_PAGES && cursor !== null; pages++) {
    const page: { tags: string[]; next: string | null } = await answer(
      api.GET("/api/v1/tags", { params: { query: { cursor } } }),
    );
    for (const tag of page.tags) names.add(tag);
    cursor = page.next;
  }
  return [...names].map((name) => [name, ""]);
}

async function ownerOptions(): Promise<Option[]> {
  const own = caller();
  const others = isAdmin() ? (await readOwners()).filter(({ id }) => id !== own?.id) : [];
  const keys = own ? [own, ...others] : others;
  return keys.map((key) =>
    hasNamesake(key, keys) ? [key.id, keyLabel(key, keys)] : [key.name, ""],
  );
}

/** A list that is filled whenever its control gets the focus. Typing works without it, so it may fail. */
function useSuggestions(id: string, read: () => Promise<Option[]>) {
  const [options, setOptions] = useState<Option[]>([]);
  return {
    control: { list: id, onFocus: () => read().then(setOptions, () => undefined) },
    list: (
      <datalist id={id}>
        {options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </datalist>
    ),
  };
}

export function Filters({
  values,
  onChange,
}: {
  values: Values;
  onChange: (values: Values) => void;
}) {
  const [initial] = useState(values);
  const tags = useSuggestions("tag-suggestions", tagOptions);
  const owners = useSuggestions("owner-suggestions", ownerOptions);
  return (
    <search>
      <form
        class="filters"
        onSubmit={(event) => event.preventDefault()}
        onInput={(event) => onChange(valuesIn(event.currentTarget))}
      >
        <input
          name="q"
          type="search"
          autocomplete="off"
          defaultValue={initial.q}
          placeholder="Search short URL, target, title, tag or ID"
          aria-label="Search"
        />
        <input
          name="tag"
          type="search"
          autocomplete="off"
          defaultValue={initial.tag}
          placeholder="Tag"
          aria-label="Filter by tag"
          {...tags.control}
        />
        <Select
          name="type"
          options={choices("Any type", TYPES)}
          initial={initial.type}
          aria-label="Filter by type"
        />
        <Select
          name="status"
          options={choices("Any status", STATUSES)}
          initial={initial.status}
          aria-label="Filter by status"
        />
        <details open={FURTHER.some((name) => initial[name])}>
          <summary>More filters</summary>
          <div class="grid">
            <TextField
              label="In campaign"
              name="campaign"
              type="search"
              initial={initial.campaign}
            />
            <TextField
              label="With external ID"
              name="externalId"
              type="search"
              initial={initial.externalId}
            />
            <TextField
              label="With target host"
              name="targetHost"
              type="search"
              initial={initial.targetHost}
              placeholder="*.example.com"
            />
            <DomainField label="On domain" any="Any domain" initial={initial.domain} />
            <TextField
              label="Owned by"
              name="owner"
              type="search"
              initial={initial.owner}
              placeholder="A key's name or ID"
              {...owners.control}
            />
            <SelectField
              label="With clicks"
              name="clicked"
              options={CLICKED}
              initial={initial.clicked}
            />
          </div>
        </details>
        {tags.list}
        {owners.list}
      </form>
    </search>
  );
}
