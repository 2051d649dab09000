import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import type { Block } from "../api/types.ts";
import { day } from "../shared/format.js";
import { Button } from "../ui/buttons.tsx";
import { dialog } from "../ui/dialog.tsx";
import { Checkbox, TextField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Empty, Loaded, useLoad } from "../ui/loaded.tsx";
import { ReportPlace } from "../ui/report-place.tsx";
import type { Values } from "../ui/submit.ts";
import { toast } from "../ui/toast.tsx";
import { liftBlock, offerToDisable } from "./disable-links.tsx";

const addBlock = async (host: string) =>
  (await answer(api.POST("/api/v1/blocks", { body: { host } }))).host;

/** Neither a pattern nor an IP address has subdomains. */
const canHaveSubdomains = (host: string) => !/^\*|^[\d.]+$|:/.test(host);

interface RowProps {
  block: Block;
  onLifted: () => void;
  onReport: (report: ComponentChildren) => void;
}

function Row({ block: { host, createdAt }, onLifted, onReport }: RowProps) {
  async function lift(): Promise<void> {
    const lifted = await dialog({
      title: `Lift the block on ${host}?`,
      submit: "Lift block",
      action: () => liftBlock(host).then(() => true),
      body: (
        <p class="muted">
          Links that were disabled stay so. To reopen them, select them in the list of links and
          choose Enable.
        </p>
      ),
    });
    if (lifted) toast("Lifted");
    onLifted();
  }

  return (
    <li class="key">
      <div class="about">
        <p class="clip">
          <strong>{host}</strong>
        </p>
        <p class="muted">Blocked {day(createdAt)}</p>
      </div>
      <Button
        class="quiet"
        label="Disable links"
        name={`Disable links to ${host}`}
        action={() => offerToDisable([host], onReport)}
      />
      <Button class="quiet" label="Lift" name={`Lift ${host}`} action={lift} />
    </li>
  );
}

export function BlocksPage() {
  const load = useLoad(() => answer(api.GET("/api/v1/blocks")), []);
  const [report, setReport] = useState<ComponentChildren>();

  function showReport(next: ComponentChildren): void {
    setReport(next);
    load.reload();
  }

  async function block({ host = "", subdomains }: Values, form: HTMLFormElement): Promise<void> {
    const hosts: string[] = [];
    setReport(undefined);
    try {
      const blocked = await addBlock(host);
      hosts.push(
        blocked,
        ...(subdomains && canHaveSubdomains(blocked) ? [await addBlock(`*.${blocked}`)] : []),
      );
    } finally {
      load.reload();
    }
    form.reset();
    offerToDisable(hosts, showReport);
  }

  return (
    <div class="stack">
      <section class="card stack">
        <h1>Blocked hosts</h1>
        <Form action={block}>
          <div class="paste">
            <TextField label="Host" name="host" placeholder="example.com" />
            <button type="submit" class="primary">
              Block
            </button>
          </div>
          <Checkbox name="subdomains" label="Also block its subdomains, such as www." initial />
        </Form>
      </section>
      <ReportPlace>{report}</ReportPlace>
      <Loaded load={load} class="card flush">
        {({ blocks }) =>
          blocks.length === 0 ? (
            <Empty title="No blocks">A blocked host cannot be made any link's target.</Empty>
          ) : (
            <ul class="links">
              {blocks.map((each) => (
                <Row key={each.host} block={each} onLifted={load.reload} onReport={showReport} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </div>
  );
}
