import type { Link } from "../../api/types.ts";
import { AUDIENCE } from "../../insights/dimensions.ts";
import { Explorer } from "../../insights/explorer.tsx";
import { placeName } from "../rules/rules.ts";

export const LinkClicks = ({ link }: { link: Link }) => (
  <Explorer
    heading={() => <h2>Clicks</h2>}
    cards={[["rule"], ...AUDIENCE]}
    subject={{ link: link.id }}
    rules={link.rules.map((rule, place) => rule.name ?? placeName(place))}
  />
);
