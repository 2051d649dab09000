import { json, session } from "./api.js";
import { field, select, showField } from "./forms.js";

let domains;

/**
 * A choice of the service's domains, which shows only if it has several. `any` labels a first
 * option that chooses none; `chosen` is there from the start, so that a form can read it at once.
 */
export function domainField(label, { any, chosen } = {}) {
  const control = select("domain", chosen ? [[chosen, chosen]] : []);
  const element = field(label, control);
  showField(control, Boolean(chosen));
  if (!session.key) return element;
  domains ??= json("domains");
  domains.then(
    (answer) => {
      if (answer.domains.length === 1) return;
      const options = answer.domains.map(
        ({ domain }) => new Option(domain, domain, false, domain === chosen),
      );
      control.replaceChildren(...(any ? [new Option(any, "")] : []), ...options);
      showField(control, true);
    },
    () => {
      domains = undefined;
    },
  );
  return element;
}
