import { useState } from "preact/hooks";
import { mayWrite } from "../api/rights.ts";
import { session } from "../api/session.ts";
import type { Link } from "../api/types.ts";
import { ShortenForm } from "./form/shorten-form.tsx";
import { LinkList } from "./list/link-list.tsx";

export function Home() {
  const [made, setMade] = useState<Link[]>([]);
  if (!session.role) return <ShortenForm onMade={setMade} />;
  return (
    <div class="stack wide">
      {mayWrite() && <ShortenForm onMade={setMade} />}
      <LinkList made={made} />
    </div>
  );
}
