import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Where a page tells what a job did. A new report takes the focus, and so comes into view. */
export function ReportPlace({ children }: { children: ComponentChildren }) {
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (children) place.current?.focus();
  }, [children]);
  return (
    <div role="status" tabIndex={-1} ref={place}>
      {children}
    </div>
  );
}
