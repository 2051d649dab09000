import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { failureOf } from "../api/failure.ts";

export interface Load<T> {
  /** The latest result, which stays while the next is being read. */
  value?: T;
  failure?: string;
  busy: boolean;
  reload: () => void;
}

/** Reads whenever an input changes. The latest read wins. */
export function useLoad<T>(read: () => Promise<T>, inputs: readonly unknown[]): Load<T> {
  const [tries, setTries] = useState(0);
  const turn = useMemo(Symbol, [...inputs, tries]);
  const [ended, setEnded] = useState<{ turn?: symbol; value?: T; failure?: string }>({});
  useLayoutEffect(() => {
    let current = true;
    read().then(
      (value) => current && setEnded({ turn, value }),
      (thrown) => current && setEnded({ turn, failure: failureOf(thrown).message }),
    );
    return () => {
      current = false;
    };
  }, [turn]);
  return {
    value: ended.value,
    failure: ended.failure,
    busy: ended.turn !== turn,
    reload: () => setTries((before) => before + 1),
  };
}

interface LoadedProps<T> {
  load: Load<T>;
  class?: string;
  children: (value: T) => ComponentChildren;
}

/** Shows what was read, or that it is being read, or why it could not be. */
export const Loaded = <T,>({ load, class: classes, children }: LoadedProps<T>) => (
  <div class={classes} aria-busy={load.busy}>
    {load.value !== undefined ? (
      children(load.value)
    ) : load.failure === undefined ? (
      <div class="empty muted">Loading…</div>
    ) : (
      <div class="empty" role="alert">
        <strong>That did not load</strong>
        <p class="muted">{load.failure}</p>
        <button type="button" onClick={load.reload}>
          Try again
        </button>
      </div>
    )}
  </div>
);

/** The same failure on one line, for a part of a form. */
export const LoadFailure = ({ load, what }: { load: Load<unknown>; what: string }) =>
  load.failure === undefined ? null : (
    <div class="load-failure" role="alert">
      {what} did not load. {load.failure}{" "}
      <button type="button" onClick={load.reload}>
        Try again
      </button>
    </div>
  );

export const Empty = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <div class="empty">
    <strong>{title}</strong>
    <p class="muted">{children}</p>
  </div>
);

/** Shows an element that was made without Preact. */
export function Mounted({ element }: { element: Node }) {
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => place.current?.replaceChildren(element), [element]);
  return <div class="contents" ref={place} />;
}
