import { loadSession, onKeyLost, session, signOut, storeKey } from "./api.js";
import { h, load } from "./dom.js";
import { signInAgain } from "./views/sign-in.js";

/** Each view is a module whose default export takes the path's parameter and gives an element. */
const VIEWS = [
  { path: /^#\/links\/([^/]+)$/, module: "link", section: "#/" },
  { path: /^#\/campaigns$/, module: "campaigns", section: "#/campaigns" },
  { path: /^#\/campaigns\/([\w-]+)$/, module: "campaign", section: "#/campaigns" },
  { path: /^#\/new-campaign$/, module: "new-campaign", section: "#/campaigns" },
  { path: /^#\/report$/, module: "report", section: "#/report" },
  { path: /^#\/keys$/, module: "keys", section: "#/keys" },
  { path: /^#\/blocks$/, module: "blocks", section: "#/blocks" },
  { path: /^#\/webhooks$/, module: "webhooks", section: "#/webhooks" },
  { path: /(?:)/, module: "home", section: "#/" },
];

const main = document.querySelector("main");

// A view keeps its own state after the question mark.
const currentPath = () => location.hash.split("?")[0];

const viewAt = (hash) => VIEWS.find(({ path }) => path.test(hash));

function drawHeader() {
  const { section } = viewAt(currentPath());
  const tab = (href, text) => h("a", { href, "aria-current": href === section && "page" }, text);
  const { key } = session;
  const tabs = [
    tab("#/", "Links"),
    tab("#/campaigns", "Campaigns"),
    tab("#/report", "Daily report"),
  ];
  if (key?.scope === "admin")
    tabs.push(tab("#/keys", "Keys"), tab("#/blocks", "Blocks"), tab("#/webhooks", "Webhooks"));
  document.querySelector("nav").replaceChildren(...(key ? tabs : []));
  document.querySelector(".account").replaceChildren(...account(key));
}

function account(key) {
  if (key)
    return [h("span.muted", key.name), h("button.quiet", { onclick: () => signOut() }, "Sign out")];
  return session.anonymous ? [h("a.button.quiet", { href: "#/sign-in" }, "Sign in")] : [];
}

async function currentView() {
  // The address that scripts/run prints. A fragment never reaches a server.
  if (location.hash.startsWith("#key=")) {
    storeKey(decodeURIComponent(location.hash.slice("#key=".length)), false);
    history.replaceState(null, "", "#/");
  }
  await loadSession();
  const hash = currentPath();
  const view = viewAt(hash);
  const mayShorten = session.anonymous && !session.endedBecause && hash !== "#/sign-in";
  const module = session.key ? view.module : mayShorten ? "home" : "sign-in";
  drawHeader();
  return (await import(`./views/${module}.js`)).default(hash.match(view.path)[1]);
}

async function show() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  await load(main, currentView);
  document.title = [main.querySelector("h1")?.textContent, "Linklet"].filter(Boolean).join(" · ");
  scrollTo(0, 0);
  (main.querySelector("[autofocus]") ?? main).focus({ preventScroll: true });
}

onKeyLost((reason) => signInAgain(reason).finally(drawHeader));
addEventListener("hashchange", show);
addEventListener("sessionchange", show);
show();
