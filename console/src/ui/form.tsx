import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { ignoreSecondClick, submitOnce, type Values, valuesIn } from "./submit.ts";

interface FormProps {
  class?: string;
  action: (values: Values, form: HTMLFormElement) => unknown;
  /** Comes after the place for an error that is no field's. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

export function Form({ class: classes = "stack", action, footer, children }: FormProps) {
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the handler only cancels a mouse's second click.
    <form
      class={classes}
      noValidate
      onClick={ignoreSecondClick}
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        submitOnce(form, () => action(valuesIn(form), form));
      }}
    >
      {children}
      <p class="error" role="alert" />
      {footer}
    </form>
  );
}

/** What the form around `inside` holds, kept up as the user types. */
export function useFormValues(inside: RefObject<HTMLElement | null>, initial: Values = {}): Values {
  const [values, setValues] = useState(initial);
  useLayoutEffect(() => {
    const form = inside.current?.closest("form");
    if (!form) return;
    const update = () => setValues(valuesIn(form));
    const listening = new AbortController();
    form.addEventListener("input", update, listening);
    // The controls are reset only after the event.
    form.addEventListener("reset", () => queueMicrotask(update), listening);
    update();
    return () => listening.abort();
  }, [inside]);
  return values;
}
