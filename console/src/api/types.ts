import type { components, paths } from "./schema.ts";

type Schemas = components["schemas"];

export type AuditEntry = Schemas["AuditEntry"];
export type BatchResult = Schemas["BatchResult"];
export type Block = Schemas["Block"];

export type BulkFilter = Schemas["BulkFilter"];
export type BulkRequest = Schemas["BulkRequest"];
export type BulkResults = Schemas["BulkResults"];
export type Campaign = Schemas["Campaign"];
export type Channel = Schemas["Channel"];
export type ChangedLink = Schemas["ChangedLink"];
export type ClickEvent = Schemas["ClickEvent"];
export type Delivery = Schemas["Delivery"];
export type Domain = Schemas["Domain"];
export type GroupRow = Schemas["GroupRow"];
export type Insights = Schemas["Insights"];
export type Key = Schemas["Key"];
export type Link = Schemas["Link"];
export type LinkEdit = Schemas["LinkEdit"];
export type Me = Schemas["Me"];
export type Member = Schemas["Member"];
export type NewLink = Schemas["NewLink"];
export type Recipe = Schemas["Recipe"];
export type RecipeOptions = Schemas["RecipeOptions"];
export type Revision = Schemas["Revision"];
export type Role = Key["scope"];
export type Rule = Schemas["RuleFields"];
export type Share = Schemas["Share"];
export type Webhook = Schemas["Webhook"];
export type Workspace = Schemas["Workspace"];
export type WorkspaceEdit = Schemas["WorkspaceEdit"];

type InsightsQuery = NonNullable<paths["/api/v1/insights"]["get"]["parameters"]["query"]>;

export type Dimension = keyof Schemas["ClickFilter"];
export type Interval = NonNullable<InsightsQuery["interval"]>;

export type LinkFilter = Omit<
  NonNullable<paths["/api/v1/links"]["get"]["parameters"]["query"]>,
  "limit" | "cursor" | "secrets"
>;

export type QrQuery = NonNullable<paths["/api/v1/links/{code}/qr"]["get"]["parameters"]["query"]>;
type SearchQuery = NonNullable<paths["/api/v1/search"]["get"]["parameters"]["query"]>;

export type Sorting = { [Part in "sort" | "order"]: NonNullable<SearchQuery[Part]> };

/** Set on what belongs to another workspace than the one that is open. */
export interface Elsewhere {
  inWorkspace?: string;
}

/** What names a link's place. */
export type LinkName = Pick<Link, "code" | "domain"> & Elsewhere;

/** One state of one link. */
export type LinkVersion = LinkName & Pick<Link, "id" | "revision">;
