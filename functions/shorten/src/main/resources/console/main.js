import { loadSession, session, signIn, signOut } from "./api.js";
import { h, load } from "./dom.js";

/** Each view is a module whose default export takes the path's parameter and gives an element. */
const VIEWS = [
  { path: /^#\/links\/([\w-]+)$/, module: "link", section: "#/" },
  { path: /^#\/report$/, module: "report", section: "#/report" },
  { path: /^#\/keys$/, module: "keys", section: "#/keys" },
  { path: /(?:)/, module: "home", section: "#/" },
];

const main = document.querySelector("main");

function drawHeader(section) {
  const tab = (href, text) => h("a", { href, "aria-current": href === section && "page" }, text);
  const { key } = session;
  const tabs = [tab("#/", "Links"), tab("#/report", "Daily report")];
  if (key?.scope === "admin") tabs.push(tab("#/keys", "Keys"));
  document.querySelector("nav").replaceChildren(...(key ? tabs : []));
  document.querySelector(".account").replaceChildren(...account(key));
}

function account(key) {
  if (key) return [h("span.muted", key.name), h("button.quiet", { onclick: signOut }, "Sign out")];
  return session.anonymous ? [h("a.button.quiet", { href: "#/sign-in" }, "Sign in")] : [];
}

async function currentView() {
  // The address that scripts/run prints. A fragment never reaches a server.
  if (location.hash.startsWith("#key=")) {
    signIn(decodeURIComponent(location.hash.slice("#key=".length)), false);
    history.replaceState(null, "", "#/");
  }
  await loadSession();
  // A view keeps its own state after the question mark.
  const [hash] = location.hash.split("?");
  const view = VIEWS.find(({ path }) => path.test(hash));
  const mayShorten = session.anonymous && hash !== "#/sign-in";
  const module = session.key ? view.module : mayShorten ? "home" : "sign-in";
  drawHeader(view.section);
  return (await import(`./views/${module}.js`)).default(hash.match(view.path)[1]);
}

async function show() {
  document.querySelector("dialog")?.close();
  await load(main, currentView);
  document.title = [main.querySelector("h1")?.textContent, "Linklet"].filter(Boolean).join(" · ");
  scrollTo(0, 0);
  (main.querySelector("[autofocus]") ?? main).focus({ preventScroll: true });
}

addEventListener("hashchange", show);
addEventListener("sessionchange", show);
show();
