import type { ComponentChildren, InputHTMLAttributes, SelectHTMLAttributes } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** A value and its label. */
export type Option = readonly [value: string, label: string];

let fields = 0;

interface FieldProps {
  label: string;
  name: string;
  initial?: string;
  /** The API's fields whose errors belong here, with spaces between. By default, `name`. */
  answersFor?: string;
  hidden?: boolean;
  /** Shown under the control. */
  children?: ComponentChildren;
}

/** Where `submitOnce` puts the errors of these API fields. */
export const ErrorSlot = ({ id, answersFor }: { id?: string; answersFor: string }) => (
  <p class="error" id={id} role="alert" data-fields={answersFor} />
);

function Labelled({
  control,
  ...field
}: FieldProps & { control: (errorId: string) => ComponentChildren }) {
  const [errorId] = useState(() => `field-error-${++fields}`);
  return (
    <div class="field" hidden={field.hidden}>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: `control` gives it. */}
      <label>
        {field.label}
        {control(errorId)}
      </label>
      <ErrorSlot id={errorId} answersFor={field.answersFor ?? field.name} />
      {field.children}
    </div>
  );
}

type InputProps = Pick<
  InputHTMLAttributes<HTMLInputElement>,
  | "placeholder"
  | "min"
  | "max"
  | "autofocus"
  | "autocomplete"
  | "onFocus"
  | "accept"
  | "onClick"
  | "onChange"
> & {
  type?:
    | "url"
    | "color"
    | "number"
    | "password"
    | "date"
    | "time"
    | "datetime-local"
    | "search"
    | "file";
  list?: string;
};

export function TextField({
  label,
  name,
  initial,
  answersFor,
  hidden,
  children,
  ...input
}: FieldProps & InputProps) {
  return (
    <Labelled
      {...{ label, name, answersFor, hidden, children }}
      control={(errorId) => (
        <input
          autocomplete="off"
          {...(input as object)}
          name={name}
          defaultValue={initial}
          disabled={hidden}
          aria-describedby={errorId}
        />
      )}
    />
  );
}

export const CodeField = ({ placeholder, ...field }: FieldProps & { placeholder?: string }) => (
  <Labelled
    {...field}
    control={(errorId) => (
      <textarea
        name={field.name}
        rows={5}
        spellcheck={false}
        placeholder={placeholder}
        defaultValue={field.initial}
        aria-describedby={errorId}
      />
    )}
  />
);

type SelectProps = Pick<
  SelectHTMLAttributes<HTMLSelectElement>,
  "name" | "disabled" | "aria-label" | "aria-describedby"
> & {
  options: readonly Option[];
  initial?: string;
};

export function Select({ options, initial, ...select }: SelectProps) {
  const element = useRef<HTMLSelectElement>(null);
  // As the default, so that a form's reset comes back to it.
  useLayoutEffect(() => {
    for (const option of element.current?.options ?? [])
      option.defaultSelected = option.value === initial;
  }, [initial, options.length]);
  return (
    <select {...select} ref={element}>
      {options.map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

export const SelectField = ({ options, ...field }: FieldProps & { options: readonly Option[] }) => (
  <Labelled
    {...field}
    control={(errorId) => (
      <Select
        name={field.name}
        options={options}
        initial={field.initial}
        disabled={field.hidden}
        aria-describedby={errorId}
      />
    )}
  />
);

export const Checkbox = ({
  name,
  label,
  initial,
}: {
  name: string;
  label: string;
  initial?: boolean;
}) => (
  <label class="check">
    <input type="checkbox" name={name} defaultChecked={initial} />
    {label}
  </label>
);
