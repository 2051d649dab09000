import { useRef } from "preact/hooks";
import type { Channel } from "../api/types.ts";
import { TextField } from "../ui/fields.tsx";
import { Form, useFormValues } from "../ui/form.tsx";
import { Loaded, useLoad } from "../ui/loaded.tsx";
import { filledRows, type Values } from "../ui/submit.ts";
import { toast } from "../ui/toast.tsx";
import { LogoForm } from "./logo-form.tsx";
import { TeamTabs } from "./team-tabs.tsx";
import { editOwnWorkspace, readOwnWorkspace } from "./workspace-api.ts";

async function save(values: Values): Promise<void> {
  const channels = filledRows(values, "name").map((n) => {
    const name = values[`name${n}`] ?? "";
    return { name, source: values[`source${n}`] || name, medium: values[`medium${n}`] ?? "" };
  });
  await editOwnWorkspace({ channels });
  toast("Saved");
}

/** A row for each channel, and always an empty one for the next. */
function ChannelRows({ channels }: { channels: Channel[] }) {
  const element = useRef<HTMLDivElement>(null);
  const values = useFormValues(element);
  const lastFilled = filledRows(values, "name").at(-1) ?? -1;
  return (
    <div class="stack" ref={element}>
      {Array.from({ length: Math.max(channels.length, lastFilled + 1) + 1 }, (_, n) => (
        <div class="paste" key={n}>
          <TextField
            label={`Channel ${n + 1}`}
            name={`name${n}`}
            initial={channels[n]?.name}
            placeholder="newsletter"
          />
          <TextField
            label={`Source ${n + 1}`}
            name={`source${n}`}
            initial={channels[n]?.source}
            placeholder={values[`name${n}`]}
          />
          <TextField
            label={`Medium ${n + 1}`}
            name={`medium${n}`}
            initial={channels[n]?.medium}
            placeholder="email"
          />
        </div>
      ))}
    </div>
  );
}

export function ChannelsPage() {
  const load = useLoad(readOwnWorkspace, []);
  const footer = (
    <div>
      <button type="submit" class="primary">
        Save channels
      </button>
    </div>
  );
  return (
    <div class="stack">
      <TeamTabs current="#/channels" />
      <Loaded load={load} class="stack">
        {({ channels, hasLogo }) => (
          <>
            <section class="card stack">
              <h1>Channels</h1>
              <p class="muted">
                Name the places where your team shares links. The form for a new link can then make
                one for each, with its UTM source and medium. To remove a channel, empty its name.
              </p>
              <Form action={save} footer={footer}>
                <ChannelRows channels={channels} />
              </Form>
            </section>
            <LogoForm hasLogo={hasLogo} />
          </>
        )}
      </Loaded>
    </div>
  );
}
