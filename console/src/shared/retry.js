const BUSY_STATUSES = [429, 502, 503, 504];

/** With their pauses, these take about two minutes. */
const TRIES = 16;

export const isBusy = ({ status }) => BUSY_STATUSES.includes(status);

/** Repeats `action` while the service is busy, calling `onWait` before each pause. */
export async function retryWhileBusy(action, { signal, onWait }) {
  for (let tries = 1; ; tries++) {
    signal.throwIfAborted();
    try {
      return await action();
    } catch (error) {
      if (!isBusy(error) || tries === TRIES) throw error;
    }
    onWait?.();
    await new Promise((resolve) => {
      setTimeout(resolve, Math.min(10_000, 125 * 2 ** tries));
      signal.addEventListener("abort", resolve);
    });
  }
}

/** An AbortController that also aborts when the user leaves the view. */
export function whileInView() {
  const controller = new AbortController();
  for (const event of ["hashchange", "sessionchange"])
    addEventListener(event, () => controller.abort(), { signal: controller.signal });
  return controller;
}
