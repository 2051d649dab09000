import { isAdmin } from "../api/rights.ts";
import { enterWorkspace, session, signedIn, signOut } from "../api/session.ts";
import { Button } from "../ui/buttons.tsx";
import { useObserved } from "../ui/observable.ts";
import { currentSection, managesKeys } from "./views.tsx";

const tabs = (): [href: string, label: string, shown: boolean][] => [
  ["#/insights", "Insights", true],
  ["#/", "Links", true],
  ["#/campaigns", "Campaigns", true],
  ["#/report", "Daily report", true],
  ["#/keys", "Keys", managesKeys()],
  ["#/blocks", "Blocks", session.serviceAdmin],
  ["#/webhooks", "Webhooks", isAdmin()],
  ["#/members", "Team", isAdmin()],
];

function WorkspaceSwitcher() {
  const titles = new Map(session.workspaces.map(({ name, title }) => [name, title]));
  const current = session.workspace ?? "default";
  // A workspace that was made a moment ago may not be listed yet.
  const names = [...new Set([...titles.keys(), current])];
  if (names.length === 1)
    return current === "default" ? null : <strong class="clip">{titles.get(current)}</strong>;
  return (
    <select
      aria-label="Workspace"
      value={current}
      onChange={(event) => enterWorkspace(event.currentTarget.value, currentSection())}
    >
      {names.map((name) => (
        <option key={name} value={name}>
          {titles.get(name) ?? name}
        </option>
      ))}
    </select>
  );
}

export function Header() {
  const caller = useObserved(signedIn).value;
  return (
    <header class="top">
      <a class="brand" href={caller ? "#/insights" : "#/"}>
        <img src="console/logo.svg" alt="" width="26" height="26" />
        Linklet
      </a>
      <nav aria-label="Main">
        {tabs()
          .filter(([, , shown]) => caller && shown)
          .map(([href, label]) => (
            <a key={href} href={href} aria-current={href === currentSection() ? "page" : undefined}>
              {label}
            </a>
          ))}
      </nav>
      <div class="account">
        {caller && <WorkspaceSwitcher />}
        {caller && <span class="muted">{caller.name}</span>}
        {caller && <Button class="quiet" label="Sign out" action={signOut} />}
        {!caller && session.anonymous && (
          <a class="button quiet" href="#/sign-in">
            Sign in
          </a>
        )}
      </div>
    </header>
  );
}
