import { useState } from "preact/hooks";
import { attempt } from "./toast.tsx";

interface ButtonProps {
  label: string;
  /** For a screen reader, where the label alone would not say what it acts on. */
  name?: string;
  class?: string;
  action: () => unknown;
}

/** Runs its action once at a time, and tells of a failure. */
export function Button({ label, name, class: classes, action }: ButtonProps) {
  const [state] = useState({ running: false });
  async function run(): Promise<void> {
    if (state.running) return;
    state.running = true;
    await attempt(action);
    state.running = false;
  }
  return (
    <button type="button" class={classes} aria-label={name} onClick={run}>
      {label}
    </button>
  );
}
