import { session } from "../api/session.ts";

export function TeamTabs({ current }: { current: string }) {
  const tabs = {
    "#/members": "Members",
    "#/channels": "Channels",
    ...(session.serviceAdmin && { "#/workspaces": "Workspaces", "#/domains": "Domains" }),
    "#/audit": "Audit",
  };
  return (
    <nav aria-label="Team">
      {Object.entries(tabs).map(([href, label]) => (
        <a key={href} href={href} aria-current={href === current ? "page" : undefined}>
          {label}
        </a>
      ))}
    </nav>
  );
}
