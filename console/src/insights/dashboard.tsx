import { mayShare, mayWrite } from "../api/rights.ts";
import { day } from "../shared/format.js";
import { AUDIENCE, type Card } from "./dimensions.ts";
import { Explorer } from "./explorer.tsx";

export const DASHBOARD: Card[] = [
  ["link", "domain", "owner", "rule"],
  ["campaign", "tag"],
  ...AUDIENCE,
];

/** A share names no owner. */
const SHARED: Card[] = [["link", "domain", "rule"], ...DASHBOARD.slice(1)];

export const Dashboard = () => (
  <Explorer
    cards={DASHBOARD}
    heading={() => (
      <div class="heading">
        <h1>Insights</h1>
        <div class="row">
          {mayShare() && (
            <a class="button quiet" href="#/shares">
              Shares
            </a>
          )}
          {mayWrite() && (
            <a class="button primary" href="#/">
              New link
            </a>
          )}
        </div>
      </div>
    )}
  />
);

export const SharedDashboard = ({ token }: { token: string }) => (
  <Explorer
    cards={SHARED}
    token={token}
    heading={(insights) => (
      <div>
        <h1>{insights?.share?.title ?? "Shared figures"}</h1>
        {insights?.share && (
          <p class="muted">Shared with you until {day(insights.share.expiresAt)}.</p>
        )}
      </div>
    )}
  />
);
