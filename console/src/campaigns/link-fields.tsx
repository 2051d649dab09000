import { type ComponentChildren, render } from "preact";
import { DomainField } from "../links/form/domain-field.tsx";
import { CodeLengthField, LinkChoices, OptionFields } from "../links/form/link-fields.tsx";

/** An element with these fields. They look for their form, so they are drawn once the caller has put it in one. */
function element(fields: ComponentChildren): HTMLElement {
  const place = document.createElement("div");
  place.className = "contents";
  queueMicrotask(() => render(fields, place));
  return place;
}

/** The fields of a single link's form that all of a campaign's links share. */
export const linkFields = () => ({
  domain: element(<DomainField label="Domain" />),
  choices: element(<LinkChoices />),
  options: element(
    <>
      <CodeLengthField />
      <OptionFields />
    </>,
  ),
});
