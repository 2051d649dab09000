import { useState } from "preact/hooks";
import { mayWrite, session } from "../api/session.ts";
import type { Link } from "../api/types.ts";
import { ShortenForm } from "./form/shorten-form.tsx";
import { LinkList } from "./list/link-list.tsx";

export function Home() {
  const [made, setMade] = useState<Link>();
  if (!session.key) return <ShortenForm onMade={setMade} />;
  return (
    <div class="stack wide">
      {mayWrite() && <ShortenForm onMade={setMade} />}
      <LinkList made={made} />
    </div>
  );
}
