import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Link } from "../../api/types.ts";
import { Checkbox, ErrorSlot, type Option, SelectField, TextField } from "../../ui/fields.tsx";
import { useFormValues } from "../../ui/form.tsx";
import type { Values } from "../../ui/submit.ts";
import { describeButton, describeDates, describeObstacles, type Prospect } from "../outlook.ts";
import { CardFields } from "./card-fields.tsx";
import { endOf } from "./lifetime.ts";
import { LifetimeFields } from "./lifetime-fields.tsx";
import { hiddenSpaceWarning, readOptions, valuesOf, withScheme } from "./link-values.ts";
import { UtmFields } from "./utm-fields.tsx";

const TYPES = { normal: "Normal", once: "Once", permanent: "Permanent" };

const BUTTON_CHOICES: Option[] = [
  ["limited", "To browsers, if visits are limited"],
  ["always", "Always"],
  ["never", "No, let browsers straight through"],
];

const REDIRECTS: Option[] = [
  ["302", "302: temporary"],
  ["307", "307: temporary"],
  ["301", "301: permanent, for a permanent link"],
  ["308", "308: permanent, for a permanent link"],
];

/** The link that is being edited; none for a new one. */
interface Props {
  link?: Link;
}

export function UrlField({ link }: Props) {
  const warning = useRef<HTMLParagraphElement>(null);
  const { url } = useFormValues(warning, valuesOf(link));
  const meant = withScheme(url);

  function accept(): void {
    const input = warning.current?.parentElement?.querySelector("input");
    if (!input || !meant) return;
    input.value = meant;
    input.dispatchEvent(new Event("input", { bubbles: true }));
    input.focus();
  }

  return (
    <TextField
      label={link ? "Target URL" : "Long URL"}
      name="url"
      type="url"
      initial={link?.url}
      placeholder="https://example.com/a-long-address"
      autofocus={!link}
    >
      <p class="warning" role="status" ref={warning}>
        {hiddenSpaceWarning(url)}
      </p>
      {meant && (
        <button type="button" class="offer" onClick={accept}>
          <span class="clip">Use {meant}</span>
        </button>
      )}
    </TextField>
  );
}

function prospectOf(values: Values, link?: Link): Prospect {
  const options = readOptions(values);
  return {
    ...options,
    expiresAt: values.ttl ? endOf(values, options.startsAt) : link?.expiresAt,
    disabled: Boolean(values.disabled),
    visits: link?.visits,
    hasPassword: Boolean(values.password) || (link?.hasPassword && !values.removePassword),
  };
}

/** The type and the lifetime, and what the whole form would make of the link. */
export function LinkChoices({ link, ttl }: Props & { ttl?: number }) {
  const element = useRef<HTMLDivElement>(null);
  const values = useFormValues(element, valuesOf(link));
  const prospect = prospectOf(values, link);
  const chosenForUser = useRef(false);

  /** A once link shows everybody the button, unless the user has chosen otherwise. */
  function followType(type: string): void {
    const button = element.current
      ?.closest("form")
      ?.querySelector<HTMLSelectElement>("[name=button]");
    const chooses = type === "once" && button?.value === "limited";
    if (button && (chooses || (chosenForUser.current && button.value === "always")))
      button.value = chooses ? "always" : "limited";
    chosenForUser.current = chooses;
  }

  return (
    <div ref={element}>
      <div class="choices">
        <fieldset class="field">
          <legend>Type</legend>
          <div class="segments">
            {Object.entries(TYPES).map(([type, label]) => (
              <label key={type}>
                <input
                  type="radio"
                  name="type"
                  value={type}
                  defaultChecked={type === valuesOf(link).type}
                  onInput={() => followType(type)}
                />
                <span>{label}</span>
              </label>
            ))}
          </div>
          <ErrorSlot answersFor="type" />
        </fieldset>
        <LifetimeFields
          values={values}
          expiresAt={link?.expiresAt}
          ttl={ttl}
          hidden={values.type === "permanent"}
        />
      </div>
      <p class="hint" role="status">
        {[describeObstacles(prospect) || describeDates(prospect), describeButton(prospect)]
          .filter(Boolean)
          .join(" ")}
      </p>
    </div>
  );
}

export const CodeLengthField = ({ initial }: { initial?: string }) => (
  <TextField
    label="Generated code's length"
    name="codeLength"
    type="number"
    min={1}
    initial={initial}
  />
);

/** The cells of a grid. */
export function OptionFields({ link, channels }: Props & { channels?: ComponentChildren }) {
  const checks = useRef<HTMLDivElement>(null);
  const initial = valuesOf(link);
  const { type, redirectStatus } = useFormValues(checks, initial);
  return (
    <>
      <TextField label="Title" name="title" initial={initial.title} />
      <TextField label="Tags" name="tags" initial={initial.tags} placeholder="promo, spring" />
      <TextField
        label="Password"
        name="password"
        type="password"
        autocomplete="new-password"
        placeholder={link?.hasPassword ? "Unchanged" : undefined}
      />
      <TextField
        label="Visit limit"
        name="maxVisits"
        type="number"
        min={1}
        initial={initial.maxVisits}
        hidden={type === "once"}
      />
      <TextField
        label="Starts at"
        name="startsAt"
        type="datetime-local"
        initial={initial.startsAt}
      />
      <TextField
        label="When it has ended, go to"
        name="expiredUrl"
        type="url"
        initial={initial.expiredUrl}
      />
      <SelectField
        label="Show a button first"
        name="button"
        answersFor="confirm direct"
        options={BUTTON_CHOICES}
        initial={initial.button}
      />
      <SelectField
        label="Redirect status"
        name="redirectStatus"
        options={REDIRECTS}
        initial={initial.redirectStatus}
      >
        <p class="hint">
          {["301", "308"].includes(redirectStatus ?? "") &&
            "Browsers keep it for an hour. In that time they count no further click, and see no edit."}
        </p>
      </SelectField>
      <div class="checks" ref={checks}>
        <Checkbox
          name="forwardQuery"
          label="Pass the visitor's query on to the target"
          initial={link?.forwardQuery}
        />
        <Checkbox
          name="forwardPath"
          label="Add what follows the code to the target's path"
          initial={link?.forwardPath}
        />
        <ErrorSlot answersFor="forwardPath" />
        {link && (
          <Checkbox
            name="disabled"
            label="Disabled: nobody gets through, until you untick this"
            initial={link.disabled}
          />
        )}
        {link?.hasPassword && <Checkbox name="removePassword" label="Remove the password" />}
      </div>
      <details class="across">
        <summary>{channels ? "Channels and UTM" : "UTM"}</summary>
        <div class="stack">
          {channels}
          <UtmFields initial={initial} />
        </div>
      </details>
      <details class="across">
        <summary>Social card</summary>
        <CardFields initial={initial} />
      </details>
    </>
  );
}
