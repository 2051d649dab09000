import type { Link } from "../api/types.ts";
import { count } from "../shared/format.js";

/** A link's status, and what else sets it apart. */
export function Badges({ link }: { link: Link }) {
  const facts = [
    link.type !== "normal" && link.type,
    link.maxVisits && `${link.visits} of ${link.maxVisits} visits`,
    link.hasPassword && "password",
    link.rules.length > 0 && count(link.rules.length, "rule"),
    link.locked && "locked",
  ];
  return (
    <>
      <span class={`badge ${link.status}`}>{link.status}</span>
      {facts.filter(Boolean).map((fact) => (
        <span key={fact} class="badge">
          {fact}
        </span>
      ))}
      {link.tags.map((tag) => (
        <span key={`tag ${tag}`} class="badge tag">
          {tag}
        </span>
      ))}
    </>
  );
}
