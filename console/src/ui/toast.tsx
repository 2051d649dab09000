import { describeFailure } from "../api/failure.ts";
import { Store, useObserved } from "./observable.ts";

interface Offer {
  label: string;
  action: () => unknown;
}

const shown = new Store<{ text: string; offer?: Offer } | undefined>(undefined);
let timer: ReturnType<typeof setTimeout> | undefined;

/** It stays long enough to read it, and with an offer, to reach that. */
export function toast(text: string, offer?: Offer): void {
  shown.set({ text, offer });
  clearTimeout(timer);
  timer = setTimeout(() => shown.set(undefined), offer ? 15_000 : Math.max(3000, 80 * text.length));
}

/** For an action that has no form of its own: a failure is told, with a way to try again. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (thrown) {
    toast(describeFailure(thrown), { label: "Try again", action });
  }
}

export const toastWithUndo = (text: string, action: () => unknown): void =>
  toast(text, { label: "Undo", action });

export function Toast() {
  const { text, offer } = useObserved(shown).value ?? {};
  function take({ action }: Offer): void {
    shown.set(undefined);
    attempt(action);
  }
  return (
    <div class="toast" role="status">
      {text}
      {offer && (
        <button type="button" onClick={() => take(offer)}>
          {offer.label}
        </button>
      )}
    </div>
  );
}
