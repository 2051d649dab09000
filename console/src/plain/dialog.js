import { h } from "./dom.js";
import { form } from "./forms.js";

/**
 * A modal form. Resolves to what `action` gives, or to undefined if it is cancelled. Closing it
 * cannot recall a request, so a running action still resolves it, or reopens it with the failure.
 */
export function dialog(title, submitButton, action, ...content) {
  const { promise, resolve } = Promise.withResolvers();
  let running = false;

  function finish(result) {
    modal.close();
    modal.remove();
    resolve(result);
  }
  async function submit(element) {
    running = true;
    try {
      finish(await action(element));
    } catch (error) {
      if (!modal.open) modal.showModal();
      throw error;
    } finally {
      running = false;
    }
  }
  function onclose() {
    if (!running && !modal.open) finish();
  }

  const cancel = h("button", { type: "button", onclick: () => modal.close() }, "Cancel");
  const actions = h("div.actions", cancel, submitButton);
  const body = form("form.stack", submit, h("h2", title), ...content);
  body.append(actions);
  const modal = h("dialog.card", { "aria-label": title, onclose }, body);
  document.body.append(modal);
  modal.showModal();
  return promise;
}
