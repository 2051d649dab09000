import { isAdmin } from "../../api/rights.ts";
import { session } from "../../api/session.ts";
import type { Channel, NewLink } from "../../api/types.ts";
import { fieldError } from "../../shared/errors.js";
import { readOwnWorkspace } from "../../team/workspace-api.ts";
import { Checkbox } from "../../ui/fields.tsx";
import { type Load, LoadFailure } from "../../ui/loaded.tsx";
import type { Values } from "../../ui/submit.ts";

const control = ({ name }: Channel) => `channel:${name}`;

export const loadChannels = async (): Promise<Channel[]> =>
  session.role ? (await readOwnWorkspace()).channels : [];

/** A link for each ticked channel, or with none ticked, the link itself. */
export function forChannels(link: NewLink, channels: Channel[], values: Values): NewLink[] {
  const ticked = channels.filter((channel) => values[control(channel)]);
  if (ticked.length === 0) return [link];
  if (ticked.length > 1 && link.externalId)
    throw fieldError("externalId", "An external ID names one link, so tick one channel at most.");
  return ticked.map(({ name, source, medium }) => ({
    ...link,
    code: link.code && ticked.length > 1 ? `${link.code}-${name}` : link.code,
    utm: { campaign: link.campaign, ...link.utm, source, medium },
  }));
}

export const ChannelChoices = ({ load }: { load: Load<Channel[]> }) => (
  <fieldset>
    <legend>Make a link for each of these channels</legend>
    <div class="row">
      {load.value?.map((channel) => (
        <Checkbox key={channel.name} name={control(channel)} label={channel.name} />
      ))}
    </div>
    <p class="hint">
      {load.value?.length === 0
        ? "This workspace has no channels yet. "
        : "Each gets its channel's source and medium, and its name after a custom code. "}
      {isAdmin() && (
        <a class="button quiet" href="#/channels">
          Set them up
        </a>
      )}
    </p>
    <LoadFailure load={load} what="The list of channels" />
  </fieldset>
);
