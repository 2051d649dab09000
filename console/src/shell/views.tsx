import type { ComponentChildren } from "preact";
import { isAdmin } from "../api/rights.ts";
import { loadSession, session, storeKey, usesCookie } from "../api/session.ts";

import { adminsOnly } from "../plain/admin.js";
import { Mounted } from "../ui/loaded.tsx";
import { SignInPage } from "./sign-in.tsx";

type Open = (parameter: string) => Promise<ComponentChildren>;

interface View {
  path: RegExp;
  /** The tab that it belongs to. */
  section: string;
  open: Open;
}

/** A view in JavaScript, whose default export takes the path's parameter and gives an element. */
const plain =
  (load: () => Promise<{ default: (parameter: string) => Node | Promise<Node> }>): Open =>
  async (parameter) => <Mounted element={await (await load()).default(parameter)} />;

const forAdmins =
  (title: string, things: string, open: Open, allowed = isAdmin): Open =>
  async (parameter) =>
    allowed() ? open(parameter) : <Mounted element={adminsOnly(title, things)} />;

const forServiceAdmins =
  (title: string, things: string, open: Open): Open =>
  async (parameter) =>
    session.serviceAdmin ? (
      open(parameter)
    ) : (
      <section class="card stack">
        <h1>{title}</h1>
        <p class="muted">Only the admins of the workspace default can manage {things}.</p>
      </section>
    );

/** Whoever is signed in as a person has personal keys. */
export const managesKeys = (): boolean => isAdmin() || usesCookie();

const home = () => import("../links/home.tsx").then(({ Home }) => <Home />);
const dashboards = () => import("../insights/dashboard.tsx");

const HOME: View = { path: /(?:)/, section: "#/", open: home };

const VIEWS: View[] = [
  {
    path: /^#\/insights$/,
    section: "#/insights",
    open: () => dashboards().then(({ Dashboard }) => <Dashboard />),
  },
  {
    path: /^#\/shares$/,
    section: "#/insights",
    open: () => import("../insights/shares-page.tsx").then(({ SharesPage }) => <SharesPage />),
  },
  {
    path: /^#\/links\/([^/]+)$/,
    section: "#/",
    open: async (code) => (await import("../links/page/link-page.tsx")).openLinkPage(code),
  },
  {
    path: /^#\/campaigns$/,
    section: "#/campaigns",
    open: plain(() => import("../campaigns/campaigns.js")),
  },
  {
    path: /^#\/campaigns\/([\w-]+)$/,
    section: "#/campaigns",
    open: plain(() => import("../campaigns/campaign.js")),
  },
  {
    path: /^#\/new-campaign$/,
    section: "#/campaigns",
    open: () =>
      import("../campaigns/run/new-campaign.tsx").then(({ NewCampaign }) => <NewCampaign />),
  },
  {
    path: /^#\/report$/,
    section: "#/report",
    open: plain(() => import("../statistics/report.js")),
  },
  {
    path: /^#\/keys$/,
    section: "#/keys",
    open: forAdmins(
      "API keys",
      "keys",
      () => import("../keys/keys-page.tsx").then(({ KeysPage }) => <KeysPage />),
      managesKeys,
    ),
  },
  {
    path: /^#\/blocks$/,
    section: "#/blocks",
    open: forServiceAdmins("Blocked hosts", "blocks", () =>
      import("../blocks/blocks-page.tsx").then(({ BlocksPage }) => <BlocksPage />),
    ),
  },
  {
    path: /^#\/webhooks$/,
    section: "#/webhooks",
    open: forAdmins("Webhooks", "webhooks", () =>
      import("../webhooks/webhooks-page.tsx").then(({ WebhooksPage }) => <WebhooksPage />),
    ),
  },
  {
    path: /^#\/members$/,
    section: "#/members",
    open: forAdmins("Members", "members", () =>
      import("../team/members-page.tsx").then(({ MembersPage }) => <MembersPage />),
    ),
  },
  {
    path: /^#\/workspaces$/,
    section: "#/members",
    open: forServiceAdmins("Workspaces", "workspaces", () =>
      import("../team/workspaces-page.tsx").then(({ WorkspacesPage }) => <WorkspacesPage />),
    ),
  },
  {
    path: /^#\/channels$/,
    section: "#/members",
    open: forAdmins("Channels", "channels", () =>
      import("../team/channels-page.tsx").then(({ ChannelsPage }) => <ChannelsPage />),
    ),
  },
  {
    path: /^#\/domains$/,
    section: "#/members",
    open: forServiceAdmins("Domains", "domains", () =>
      import("../team/domains-page.tsx").then(({ DomainsPage }) => <DomainsPage />),
    ),
  },
  {
    path: /^#\/audit$/,
    section: "#/members",
    open: forAdmins("Audit", "the audit", () =>
      import("../team/audit-page.tsx").then(({ AuditPage }) => <AuditPage />),
    ),
  },
];

// A view keeps its own state after the question mark.
const currentPath = () => location.hash.replace(/\?.*/, "");

const viewAt = (hash: string) => VIEWS.find(({ path }) => path.test(hash)) ?? HOME;

export const currentSection = (): string => viewAt(currentPath()).section;

export async function currentView(): Promise<ComponentChildren> {
  // The address that scripts/run prints. A fragment never reaches a server.
  if (location.hash.startsWith("#key=")) {
    storeKey(decodeURIComponent(location.hash.slice("#key=".length)), false);
    history.replaceState(null, "", "#");
  }
  const token = currentPath().match(/^#\/shared\/(\w+)/)?.[1];
  if (token) return dashboards().then(({ SharedDashboard }) => <SharedDashboard token={token} />);
  await loadSession();
  if (!session.role)
    return session.anonymous && !session.endedBecause && currentPath() !== "#/sign-in" ? (
      home()
    ) : (
      <SignInPage />
    );
  if (["", "#/sign-in"].includes(currentPath())) history.replaceState(null, "", "#/insights");
  const hash = currentPath();
  const { path, open } = viewAt(hash);
  return open(hash.match(path)?.[1] ?? "");
}
