import { useState } from "preact/hooks";
import { dialog } from "./dialog.tsx";
import { toast } from "./toast.tsx";

const copy = (text: string): Promise<string> =>
  // A page that is served over plain HTTP has no clipboard.
  Promise.resolve()
    .then(() => navigator.clipboard.writeText(text))
    .then(
      () => "Copied",
      () => "The browser did not allow copying",
    );

export const CopyButton = ({ text, class: classes }: { text: string; class: string }) => (
  <button
    type="button"
    class={classes}
    aria-label={`Copy ${text}`}
    onClick={() => copy(text).then(toast)}
  >
    Copy
  </button>
);

/** It says itself whether it was copied, since a dialog would hide a toast. */
export function ShownOnce({ secret }: { secret: string }) {
  const [outcome, setOutcome] = useState("");
  return (
    <div class="result">
      <div class="stack">
        <code>{secret}</code>
        <p class="muted" role="status">
          {outcome || "Copy it now. It cannot be shown again."}
        </p>
      </div>
      <button type="button" class="primary" onClick={() => copy(secret).then(setOutcome)}>
        Copy
      </button>
    </div>
  );
}

export const showSecret = (title: string, secret: string) =>
  dialog({
    title,
    submit: "Done",
    noCancel: true,
    action: () => true,
    body: <ShownOnce secret={secret} />,
  });
