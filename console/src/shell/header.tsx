import { session, signedIn, signOut } from "../api/session.ts";
import { useObserved } from "../ui/observable.ts";
import { currentSection } from "./views.tsx";

const TABS = {
  "#/insights": "Insights",
  "#/": "Links",
  "#/campaigns": "Campaigns",
  "#/report": "Daily report",
};
const ADMIN_TABS = { ...TABS, "#/keys": "Keys", "#/blocks": "Blocks", "#/webhooks": "Webhooks" };

export function Header() {
  const key = useObserved(signedIn).value;
  const tabs = key ? Object.entries(key.scope === "admin" ? ADMIN_TABS : TABS) : [];
  return (
    <header class="top">
      <a class="brand" href={key ? "#/insights" : "#/"}>
        <img src="console/logo.svg" alt="" width="26" height="26" />
        Linklet
      </a>
      <nav aria-label="Main">
        {tabs.map(([href, label]) => (
          <a key={href} href={href} aria-current={href === currentSection() ? "page" : undefined}>
            {label}
          </a>
        ))}
      </nav>
      <div class="account">
        {key && <span class="muted">{key.name}</span>}
        {key && (
          <button type="button" class="quiet" onClick={() => signOut()}>
            Sign out
          </button>
        )}
        {!key && session.anonymous && (
          <a class="button quiet" href="#/sign-in">
            Sign in
          </a>
        )}
      </div>
    </header>
  );
}
