import type { ComponentChildren } from "preact";
import { answer, api } from "../api/client.ts";
import { unless } from "../api/failure.ts";
import { planBulk } from "../links/bulk/plan.ts";
import { Notes, Refusals, Report } from "../links/bulk/report.tsx";
import { count } from "../shared/format.js";
import { dialog } from "../ui/dialog.tsx";
import { jobDialog, Status, StatusLine } from "../ui/job.tsx";

/** Lifting a block that is gone is no failure, so it can be tried again after a lost reply. */
export const liftBlock = (host: string): Promise<unknown> =>
  api.DELETE("/api/v1/blocks/{host}", { params: { path: { host } } }).catch(unless(404));

/** A block stops only new targets, so every workspace's links that have its hosts already are offered next. */
export async function offerToDisable(
  hosts: string[],
  onReport: (report: ComponentChildren) => void,
): Promise<void> {
  const named = hosts.join(" or ");
  const status = new Status();
  const plan = await dialog({
    title: `Looking for links to ${named}`,
    submit: "Look again",
    atOnce: true,
    async action(_values, signal) {
      const { workspaces } = await answer(api.GET("/api/v1/workspaces"));
      const found = await planBulk(
        workspaces.flatMap(({ name }) =>
          hosts.map((targetHost) => ({ targetHost, inWorkspace: name })),
        ),
        { change: { disabled: true } },
        signal,
        status,
      );
      return signal.aborted ? undefined : found;
    },
    body: <StatusLine status={status} />,
  });
  if (!plan) return;

  const { job, total, changing, refused } = plan;
  if (changing === 0 && refused.length === 0)
    return onReport(
      <p class="card">
        {total === 0 ? `No link leads to ${named}.` : `Every link to ${named} is disabled already.`}
      </p>,
    );

  const already = total - changing - refused.length;
  const notes = [
    "Once disabled, none can be enabled while it leads to a blocked host.",
    ...(already > 0 ? [`Disabled already: ${count(already, "link")}.`] : []),
  ];
  const body = (
    <>
      <Notes notes={notes} />
      <Refusals heading="will be refused" refused={refused} />
    </>
  );
  const begun = await jobDialog({
    title: `Disable ${count(changing, "link")} to ${named}?`,
    submit: "Disable links",
    dangerous: true,
    body,
    job,
    total,
  });
  const first = {
    action: () => Promise.all(hosts.map(liftBlock)),
    note: `This also lifts the block on ${hosts.join(" and ")}.`,
  };
  onReport(
    begun ? (
      <Report done="Disabled" job={job} undo={{ onReport, first }} />
    ) : (
      <p class="card">
        Not disabled: {count(changing, "link")} to {named}.
      </p>
    ),
  );
}
