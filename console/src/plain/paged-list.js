import { count } from "../shared/format.js";
import { h } from "./dom.js";

/**
 * A list of what a LinkSearch finds, drawn by `row`. It keeps searching until a page is full, with
 * its progress and a button to stop. `none` shows only once every link has been looked at.
 */
export async function pagedList(search, row, none) {
  const list = h("ul.links", (await search.next()).map(row));
  const status = h("p.search-status.muted", { role: "status" });
  const button = h("button.more", { onclick: () => (running ? stop() : showMore()) });
  let running;

  function draw(problem) {
    const progress = `${count(search.found, "link")} found in ${count(search.calls, "batch", "batches")}`;
    if (running) {
      status.textContent = `Searching older links… ${progress} so far.`;
      button.textContent = "Stop searching";
    } else if (search.pending) {
      status.textContent = problem ?? `Stopped with ${progress}. Older links may match.`;
      button.textContent = "Keep searching";
    } else {
      status.textContent = "";
      button.textContent = "Show older links";
    }
    button.hidden = search.finished;
    none.hidden = !search.finished;
  }

  function stop(problem) {
    running.abort();
    running = undefined;
    draw(problem);
  }

  async function fillPage() {
    running = new AbortController();
    const { signal } = running;
    try {
      do {
        draw();
        list.append(...(await search.next(signal)).map(row));
      } while (!signal.aborted && search.pending && list.isConnected);
      if (!signal.aborted) stop();
    } catch (error) {
      if (!signal.aborted) stop(error.message);
    }
  }

  async function showMore() {
    const last = list.lastElementChild;
    search.askForAnotherPage();
    await fillPage();
    if (![button, document.body].includes(document.activeElement)) return;
    (last ? last.nextElementSibling : list.firstElementChild)?.querySelector("a").focus();
  }

  if (search.pending) fillPage();
  else draw();
  // The style sheet hides `none` while the list has rows.
  return h("div", list, none, status, button);
}
