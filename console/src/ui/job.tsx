import type { ComponentChildren } from "preact";
import { number } from "../shared/format.js";
import { dialog } from "./dialog.tsx";
import { Observable, Store, useObserved } from "./observable.ts";

/** Long work in steps. After a stop or a failure it knows how far it got, and `run` goes on from there. */
export abstract class Job extends Observable {
  started = false;

  /** How many of its things it has dealt with. */
  done = 0;

  abstract get finished(): boolean;

  protected abstract step(signal: AbortSignal): Promise<void>;

  /** Aborting `signal` lets the step under way end and be counted, since it cannot be recalled. */
  async run(signal: AbortSignal): Promise<this> {
    this.started = true;
    this.notify();
    while (!this.finished && !signal.aborted) {
      try {
        await this.step(signal);
      } finally {
        this.notify();
      }
    }
    return this;
  }
}

/** A line that long work keeps up to date. */
export class Status extends Store<string> {
  constructor() {
    super("");
  }

  /** Runs a job whose size is not known, and says how far it has come. */
  async follow<J extends Job>(
    job: J,
    signal: AbortSignal,
    describe: (job: J) => string,
  ): Promise<J> {
    const stop = job.subscribe(() => this.set(describe(job)));
    try {
      return await job.run(signal);
    } finally {
      stop();
      this.set("");
    }
  }
}

export const StatusLine = ({ status }: { status: Status }) => (
  <p class="hint" role="status">
    {useObserved(status).value}
  </p>
);

function Progress({ job, total }: { job: Job; total: number }) {
  const { started, done } = useObserved(job);
  return (
    <div hidden={!started}>
      <progress max={total} value={done} aria-label="Progress" />
      <p class="hint" role="status">
        {number(done)} of {number(total)} done. Cancel stops the rest.
      </p>
    </div>
  );
}

interface JobSpec {
  title: string;
  submit: string;
  dangerous?: boolean;
  body: ComponentChildren;
  job: Job;
  total: number;
  /** Comes before the job's first step. */
  prepare?: () => Promise<unknown>;
}

/** Asks, and then runs the job with its progress in view. Resolves once no request is under way, to whether it was begun. */
export async function jobDialog({ job, total, body, prepare, ...spec }: JobSpec): Promise<boolean> {
  await dialog({
    ...spec,
    async action(_values, signal) {
      if (!job.started) await prepare?.();
      await job.run(signal);
    },
    body: (
      <>
        {body}
        <Progress job={job} total={total} />
      </>
    ),
  });
  return job.started;
}
