import { unless } from "../../api/failure.ts";
import { putRecipe, readCampaign } from "../../campaigns/campaign-api.ts";

/**
 * A change to a whole campaign changes its recipe too. Called before the change, this gives what is
 * called after it, and gives the step that takes the recipe back if there is need of one.
 */
export async function watchRecipe(name: string) {
  const read = async () => (await readCampaign(name).catch(unless(404)))?.recipe;
  const before = await read();
  return async () =>
    before && JSON.stringify(before) !== JSON.stringify(await read().catch(() => undefined))
      ? { action: () => putRecipe(name, before), note: "The campaign's recipe goes back too." }
      : undefined;
}
