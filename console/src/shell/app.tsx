import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { staleUntil } from "../api/send.ts";
import { onSessionLost, session } from "../api/session.ts";
import { moment } from "../shared/format.js";
import { Loaded, useLoad } from "../ui/loaded.tsx";
import { Store, useObserved } from "../ui/observable.ts";
import { Toast } from "../ui/toast.tsx";
import { Header } from "./header.tsx";
import { signInAgain } from "./sign-in.tsx";
import { currentView } from "./views.tsx";

const navigations = new Store(0);

for (const event of ["hashchange", "sessionchange"])
  addEventListener(event, () => {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    navigations.set(navigations.value + 1);
  });

onSessionLost(signInAgain);

/** Stays until it is closed, since a link that was just revoked may still open. */
function StaleNotice() {
  const until = useObserved(staleUntil).value;
  return (
    <div class="stale" role="status">
      {until > 0 && (
        <>
          <p>
            The change is saved, but the cache did not take it, so visitors may still reach the old
            target until {moment(until)}.
          </p>
          <button type="button" class="quiet" onClick={() => staleUntil.set(0)}>
            Close
          </button>
        </>
      )}
    </div>
  );
}

export function App() {
  const navigation = useObserved(navigations).value;
  const view = useLoad(
    async () => <Fragment key={navigation}>{await currentView()}</Fragment>,
    [navigation],
  );
  const main = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    const heading = main.current?.querySelector("h1")?.textContent;
    document.title = heading ? `${heading} · Linklet` : "Linklet";
    scrollTo(0, 0);
    (main.current?.querySelector<HTMLElement>("[autofocus]") ?? main.current)?.focus({
      preventScroll: true,
    });
  }, [view.value]);

  return (
    <>
      <Header />
      <StaleNotice />
      <main tabIndex={-1} ref={main}>
        <Loaded load={view}>{(content) => content}</Loaded>
      </main>
      <footer class="version muted small">{session.version && `Linklet ${session.version}`}</footer>
      <Toast />
    </>
  );
}
