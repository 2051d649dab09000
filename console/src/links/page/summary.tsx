import type { ComponentChildren } from "preact";
import type { Link } from "../../api/types.ts";
import { moment, number } from "../../shared/format.js";
import { linkAddress, linkName } from "../../shared/link-paths.js";
import { CopyButton } from "../../ui/copy.tsx";
import { Badges } from "../badges.tsx";
import { LinkActions } from "../change/link-actions.tsx";
import { CARD } from "../form/parts.ts";
import { lastList } from "../list/list-address.ts";
import { describeButton, describeObstacles } from "../outlook.ts";
import { QrCode } from "../qr/qr-code.tsx";
import { describeConditions, ruleName } from "../rules/rules.ts";

const time = (value: string | null) => value && moment(value);

const factsOf = (link: Link): Record<string, ComponentChildren> => ({
  Campaign: link.campaign && <a href={`#/campaigns/${link.campaign}`}>{link.campaign}</a>,
  "External ID": link.externalId,
  Owner: link.ownerName ?? link.owner,
  Created: time(link.createdAt),
  Updated: time(link.updatedAt),
  Starts: time(link.startsAt),
  Expires: time(link.expiresAt),
  "Once ended, goes to": link.expiredUrl,
  "Social card": CARD.describe(link.card),
  "Further path": link.forwardPath && "Added to the target's",
  "Redirect status": link.redirectStatus !== 302 && link.redirectStatus,
  "Clicks of all time": link.clicks !== null && number(link.clicks),
  "First click": time(link.firstClickAt),
  "Last click": time(link.lastClickAt),
  "Last visit": time(link.lastVisitAt),
});

export function Summary({ link, onChange }: { link: Link; onChange: (link: Link) => void }) {
  const live = link.status !== "deleted";
  const outlook = live && (describeObstacles(link) || describeButton(link));
  return (
    <section class="card summary">
      <div class="stack">
        <div>
          <h1>{linkName(link)}</h1>
          {link.title && <p>{link.title}</p>}
        </div>
        <a class="target" href={link.url} target="_blank" rel="noreferrer">
          {link.url}
        </a>
        {link.rules.map((rule, n) => (
          <p key={ruleName(rule, n)} class="muted change">
            {ruleName(rule, n)}: {describeConditions(rule)} → {rule.url}
          </p>
        ))}
        <div class="row">
          <Badges link={link} />
        </div>
        {outlook && <p class="muted">{outlook}</p>}
        <dl>
          {Object.entries(factsOf(link)).map(
            ([name, value]) =>
              value && (
                <div key={name}>
                  <dt>{name}</dt>
                  <dd>{value}</dd>
                </div>
              ),
          )}
        </dl>
        <div class="row">
          <CopyButton text={link.shortUrl} class="primary" />
          <LinkActions
            link={link}
            all
            onChange={onChange}
            onDelete={() => location.assign(lastList())}
            onUndo={() => location.assign(linkAddress(link))}
          />
        </div>
      </div>
      {live && <QrCode link={link} onChange={onChange} />}
    </section>
  );
}
