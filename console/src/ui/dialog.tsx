import { type ComponentChildren, render } from "preact";
import { Form } from "./form.tsx";
import type { Values } from "./submit.ts";

export interface DialogSpec<T> {
  title: string;
  /** The label of the button that runs `action`. */
  submit: string;
  dangerous?: boolean;
  /** For a dialog that only tells something. */
  noCancel?: boolean;
  /** Submits at once, for a dialog that has nothing to ask. */
  atOnce?: boolean;
  /** `signal` aborts when the user closes the dialog. */
  action: (values: Values, signal: AbortSignal) => Promise<T> | T;
  body: ComponentChildren;
}

/**
 * A modal form. Resolves to what `action` gives, or to undefined if it is cancelled. Closing it
 * cannot recall a request, so a running action still resolves it, or reopens it with the failure.
 */
export function dialog<T>(spec: DialogSpec<T>): Promise<T | undefined> {
  const { promise, resolve } = Promise.withResolvers<T | undefined>();
  const modal = document.createElement("dialog");
  let running: AbortController | undefined;

  function finish(result?: T): void {
    modal.close();
    render(null, modal);
    modal.remove();
    resolve(result);
  }

  async function submit(values: Values): Promise<void> {
    running = new AbortController();
    try {
      finish(await spec.action(values, running.signal));
    } catch (thrown) {
      if (!modal.open) modal.showModal();
      throw thrown;
    } finally {
      running = undefined;
    }
  }

  const footer = (
    <div class="actions">
      {!spec.noCancel && (
        <button type="button" onClick={() => modal.close()}>
          Cancel
        </button>
      )}
      <button type="submit" class={spec.dangerous ? "danger" : "primary"}>
        {spec.submit}
      </button>
    </div>
  );
  modal.className = "card";
  modal.ariaLabel = spec.title;
  modal.onclose = () => {
    if (running) running.abort();
    else if (!modal.open) finish();
  };
  document.body.append(modal);
  render(
    <Form action={submit} footer={footer}>
      <h2>{spec.title}</h2>
      {spec.body}
    </Form>,
    modal,
  );
  modal.showModal();
  if (spec.atOnce) modal.querySelector("form")?.requestSubmit();
  return promise;
}
