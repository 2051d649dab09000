import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { api } from "../../api/client.ts";
import { session } from "../../api/session.ts";
import type { Link, NewLink } from "../../api/types.ts";
import { count } from "../../shared/format.js";
import { linkAddress } from "../../shared/link-paths.js";
import { CopyButton } from "../../ui/copy.tsx";
import { Checkbox, TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { useLoad } from "../../ui/loaded.tsx";
import { idempotent } from "../../ui/settle.ts";
import type { Values } from "../../ui/submit.ts";
import { describeButton, describeDates, describeObstacles } from "../outlook.ts";
import { QrCode } from "../qr/qr-code.tsx";
import { ChannelChoices, forChannels, loadChannels } from "./channel-choices.tsx";
import { DomainField } from "./domain-field.tsx";
import { CodeLengthField, LinkChoices, OptionFields, UrlField } from "./link-fields.tsx";
import { hiddenSpaceWarning, readNewLink } from "./link-values.ts";

const ID_TAKEN = "This external ID already has the link shown here, so no new one was made.";

interface Made {
  link: Link;
  warning: string;
}

/** Each link is told of as it is made, since a later one can fail. */
async function post(bodies: NewLink[], key: string, onMade: (link: Link, isNew: boolean) => void) {
  for (const [n, body] of bodies.entries()) {
    const { data, response } = await api.POST("/api/v1/links", {
      body,
      params: { header: { "Idempotency-Key": n === 0 ? key : `${key}-${n}` } },
    });
    onMade(data as Link, response.status === 201);
  }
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
function Result({ link: first, warning, onChange }: Made & { onChange: (link: Link) => void }) {
  const [link, setLink] = useState(first);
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
      {session.role && (
        <QrCode
          link={link}
          onChange={(changed) => {
            setLink(changed);
            onChange(changed);
          }}
        />
      )}
    </div>
  );
}

/** `onMade` gets the links that the form has just made or changed. */
export function ShortenForm({ onMade }: { onMade: (links: Link[]) => void }) {
  const [made, setMade] = useState<Made[]>([]);
  const channels = useLoad(loadChannels, []);
  const [create] = useState(() => idempotent(post));

  async function submit(values: Values, form: HTMLFormElement): Promise<void> {
    const results: Made[] = [];
    setMade([]);
    try {
      await create(forChannels(readNewLink(values), channels.value ?? [], values), (link, isNew) =>
        results.push({
          link,
          warning:
            values.externalId && !values.replace && !isNew
              ? ID_TAKEN
              : hiddenSpaceWarning(values.url),
        }),
      );
      if (results.every(({ warning }) => warning !== ID_TAKEN)) form.reset();
    } finally {
      setMade(results);
      onMade(results.filter(({ warning }) => warning !== ID_TAKEN).map(({ link }) => link));
    }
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
              <TextField label="External ID" name="externalId" placeholder="order-42">
                <Checkbox name="replace" label="Delete the link that has this ID now" />
              </TextField>
            )}
            <OptionFields channels={session.role && <ChannelChoices load={channels} />} />
          </div>
        </details>
      </Form>
      <div class="stack" aria-live="polite">
        {made.map((each) => (
          <Result key={each} {...each} onChange={(link) => onMade([link])} />
        ))}
      </div>
    </section>
  );
}
