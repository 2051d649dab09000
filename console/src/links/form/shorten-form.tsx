import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { api } from "../../api/client.ts";
import { session } from "../../api/session.ts";
import type { Link, NewLink } from "../../api/types.ts";
import { count } from "../../shared/format.js";
import { linkAddress } from "../../shared/link-paths.js";
import { CopyButton } from "../../ui/copy.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { idempotent } from "../../ui/settle.ts";
import type { Values } from "../../ui/submit.ts";
import { describeButton, describeDates, describeObstacles } from "../outlook.ts";
import { QrCode } from "../qr-code.tsx";
import { DomainField } from "./domain-field.tsx";
import { CodeLengthField, LinkChoices, OptionFields, UrlField } from "./link-fields.tsx";
import { hiddenSpaceWarning, readNewLink } from "./link-values.ts";

const ID_TAKEN = "This external ID already has the link shown here, so no new one was made.";

interface Made {
  link: Link;
  warning: string;
}

async function post(body: NewLink, key: string): Promise<{ link: Link; isNew: boolean }> {
  const { data, response } = await api.POST("/api/v1/links", {
    body,
    params: { header: { "Idempotency-Key": key } },
  });
  return { link: data as Link, isNew: response.status === 201 };
}

const conditions = (link: Link) =>
  [
    describeObstacles(link) || describeDates(link),
    link.maxVisits && `Allows ${count(link.maxVisits, "visit")}.`,
    link.hasPassword && "Asks for a password.",
    describeButton(link),
  ]
    .filter(Boolean)
    .join(" ");

/** The short URL is not a link here: a stray click would spend a once link. */
function Result({ link, warning }: Made) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => element.current?.querySelector("button")?.focus(), []);
  return (
    <div class="result" ref={element}>
      <div class="stack">
        <strong class="short-url">{link.shortUrl}</strong>
        <div>
          <p class="muted clip">{link.url}</p>
          <p class="muted">{conditions(link)}</p>
          <p class="warning">{warning}</p>
        </div>
        <div class="row">
          <CopyButton text={link.shortUrl} class="primary" />
          {session.role && (
            <a class="button" href={linkAddress(link)}>
              Details
            </a>
          )}
        </div>
      </div>
      {session.role && <QrCode link={link} />}
    </div>
  );
}

export function ShortenForm({ onMade }: { onMade: (link: Link) => void }) {
  const [create] = useState(() => idempotent(post));
  const [made, setMade] = useState<Made>();

  async function submit(values: Values, form: HTMLFormElement): Promise<void> {
    setMade(undefined);
    const { link, isNew } = await create(readNewLink(values));
    const idWasTaken = Boolean(values.externalId) && !isNew;
    setMade({ link, warning: idWasTaken ? ID_TAKEN : hiddenSpaceWarning(values.url) });
    if (idWasTaken) return;
    form.reset();
    onMade(link);
  }

  return (
    <section class="card stack">
      <h1>Shorten a link</h1>
      <Form action={submit}>
        <div class="paste">
          <UrlField />
          <button type="submit" class="primary">
            Shorten
          </button>
        </div>
        <LinkChoices />
        <details>
          <summary>More options</summary>
          <div class="grid">
            <DomainField label="Domain" />
            <TextField label="Custom code" name="code" placeholder="spring-sale" />
            <CodeLengthField />
            {session.role && <TextField label="Campaign" name="campaign" placeholder="spring" />}
            {session.role && (
              <TextField label="External ID" name="externalId" placeholder="order-42" />
            )}
            <OptionFields />
          </div>
        </details>
      </Form>
      <div aria-live="polite">{made && <Result {...made} />}</div>
    </section>
  );
}
