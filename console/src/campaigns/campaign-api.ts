import { answer, api } from "../api/client.ts";
import type { Campaign, Recipe } from "../api/types.ts";

export const readCampaign = (name: string): Promise<Campaign> =>
  answer(api.GET("/api/v1/campaigns/{name}", { params: { path: { name } } }));

export const putRecipe = (name: string, recipe: Recipe): Promise<Campaign> =>
  answer(api.PUT("/api/v1/campaigns/{name}", { params: { path: { name } }, body: { recipe } }));

export async function campaignNames(cursor?: string): Promise<string[]> {
  const { campaigns, next } = await answer(
    api.GET("/api/v1/campaigns", { params: { query: { limit: 1000, cursor } } }),
  );
  return [...campaigns.map(({ name }) => name), ...(next ? await campaignNames(next) : [])];
}

export const hiddenLinks = ({ name, ownerName }: Campaign): string =>
  `The links of ${name} are secret, and hidden from this key. Use its owner's key${ownerName ? ` (${ownerName})` : ""}, or an admin key.`;
