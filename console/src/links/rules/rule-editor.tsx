import { useLayoutEffect, useRef } from "preact/hooks";
import { session } from "../../api/session.ts";
import type { Link, Rule } from "../../api/types.ts";
import { localTime } from "../../shared/format.js";
import { Checkbox, TextField } from "../../ui/fields.tsx";
import { useFormValues } from "../../ui/form.tsx";
import { Store, useObserved } from "../../ui/observable.ts";
import type { Values } from "../../ui/submit.ts";
import { linkDialog } from "../change/link-dialog.ts";
import { editLink } from "../link-api.ts";
import { isUnknown } from "./languages.ts";
import { keepingNames } from "./rules.ts";
import { Trial } from "./trial.tsx";

const MOST_RULES = 20;
const DEVICES = {
  ios: "iOS",
  android: "Android",
  mobile: "Any phone or tablet",
  desktop: "Desktop",
} as const;
const NO_COUNTRIES =
  "This service has no CloudFront, so it knows no visitor's country and this rule cannot match.";

/** The rules' numbers in their present order. Those of the link come first, and each new rule gets the next. */
export type Order = Store<number[]>;

const unlessEmpty = <T,>(list: T[]) => (list.length > 0 ? list : undefined);
const words = (text = "") => unlessEmpty(text.split(/[\s,]+/).filter(Boolean));

const shown = (time?: string | null) => (time ? localTime(time) : "");

/** A form holds times less exactly than a rule does, so one that was not changed stays the rule's. */
const readTime = (typed = "", before?: string | null) =>
  (typed === shown(before) ? before : typed && new Date(typed).toJSON()) || undefined;

const readRule = (values: Values, id: number, before?: Rule): Rule => ({
  name: values[`${id}.name`]?.trim() || undefined,
  device: unlessEmpty(
    (Object.keys(DEVICES) as (keyof typeof DEVICES)[]).filter(
      (device) => values[`${id}.${device}`],
    ),
  ),
  country: words(values[`${id}.country`]),
  language: words(values[`${id}.language`]),
  percent: values[`${id}.percent`] ? Number(values[`${id}.percent`]) : undefined,
  from: readTime(values[`${id}.from`], before?.from),
  until: readTime(values[`${id}.until`], before?.until),
  url: values[`${id}.url`] ?? "",
});

const warningsOf = ({ country, language }: Rule): string =>
  [
    ...(country && !session.countries ? [NO_COUNTRIES] : []),
    ...(language ?? [])
      .filter(isUnknown)
      .map((tag) => `No browser is known to send “${tag}”. Tags look like ja or en-GB.`),
  ].join(" ");

export const readRules = (values: Values, ids: number[], before: Rule[]): Rule[] =>
  keepingNames(
    ids.map((id) => ({
      rule: readRule(values, id, before[id]),
      was: id < before.length ? id : undefined,
    })),
    before,
  );

function RuleFields({ id, initial }: { id: number; initial?: Rule }) {
  return (
    <>
      <TextField label="Target" name={`${id}.url`} type="url" initial={initial?.url} />
      <div class="row">
        {Object.entries(DEVICES).map(([device, label]) => (
          <Checkbox
            key={device}
            name={`${id}.${device}`}
            label={label}
            initial={initial?.device?.some((own) => own === device)}
          />
        ))}
      </div>
      <div class="grid">
        <TextField
          label="Countries"
          name={`${id}.country`}
          initial={initial?.country?.join(", ")}
          placeholder="DE, AT"
        />
        <TextField
          label="Languages"
          name={`${id}.language`}
          initial={initial?.language?.join(", ")}
          placeholder="de, pt-BR"
        />
        <TextField
          label="From"
          name={`${id}.from`}
          type="datetime-local"
          initial={shown(initial?.from)}
        />
        <TextField
          label="Until"
          name={`${id}.until`}
          type="datetime-local"
          initial={shown(initial?.until)}
        />
        <TextField
          label="Percent of visitors"
          name={`${id}.percent`}
          type="number"
          min={1}
          max={100}
          initial={initial?.percent?.toString()}
        />
        <TextField
          label="Name in statistics"
          name={`${id}.name`}
          initial={initial?.name ?? undefined}
        />
      </div>
    </>
  );
}

export function RuleEditor({ rules, order }: { rules: Rule[]; order: Order }) {
  const list = useRef<HTMLDivElement>(null);
  const values = useFormValues(list);
  const ids = useObserved(order).value;
  const nextId = useRef(rules.length);

  // An element that is moved or removed loses the focus.
  const toFocus = useRef("");
  useLayoutEffect(() => {
    if (toFocus.current) list.current?.querySelector<HTMLElement>(toFocus.current)?.focus();
  }, [ids]);

  function change(next: number[], focus: string): void {
    toFocus.current = focus;
    order.set(next);
  }

  function tool(id: number, label: string, place?: number) {
    const others = ids.filter((other) => other !== id);
    const act = () =>
      place === undefined
        ? change(others, ".add")
        : change(others.toSpliced(Math.max(0, place), 0, id), `[data-tool="${label} ${id}"]`);
    return (
      <button type="button" class="quiet" data-tool={`${label} ${id}`} onClick={act}>
        {label}
      </button>
    );
  }

  function add(): void {
    const id = nextId.current++;
    change([...ids, id], `[name="${id}.url"]`);
  }

  return (
    <div class="stack" ref={list}>
      {ids.map((id, place) => (
        <fieldset key={id} class="rule stack">
          <legend>Rule {place + 1}</legend>
          <RuleFields id={id} initial={rules[id]} />
          <p class="warning" role="status">
            {warningsOf(readRule(values, id))}
          </p>
          <div class="row">
            {tool(id, "Move up", place - 1)}
            {tool(id, "Move down", place + 1)}
            {tool(id, "Remove")}
          </div>
        </fieldset>
      ))}
      <div>
        <button type="button" class="add" disabled={ids.length >= MOST_RULES} onClick={add}>
          Add a rule
        </button>
      </div>
      <Trial rules={readRules(values, ids, rules)} values={values} />
    </div>
  );
}

export function rulesDialog(link: Link) {
  const order: Order = new Store([...link.rules.keys()]);
  return linkDialog({
    title: `Rules of /${link.code}`,
    submit: "Save",
    action: (values) => editLink(link, { rules: readRules(values, order.value, link.rules) }),
    body: (
      <>
        <p class="muted">
          The first rule whose conditions all hold gives the target. If none does, the link's own
          URL does.
        </p>
        <RuleEditor rules={link.rules} order={order} />
      </>
    ),
  });
}
