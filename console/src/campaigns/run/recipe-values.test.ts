import { expect, test } from "vitest";
import { valuesOf } from "../../links/form/link-values.ts";
import { differences, linkLike, readOptions } from "./recipe-values.ts";

const recipe = {
  idColumn: "Phone",
  url: "https://shop.example/?t={Token}",
  options: { type: "once", expiresAt: "2031-01-01T00:00:07Z", tags: ["a", "b"], codeLength: 14 },
};
const untouched = { ...valuesOf(linkLike(recipe)), ttl: "", codeLength: "14" };

test("an untouched form gives exactly the recipe's options", () => {
  expect(readOptions(untouched, [], recipe)).toEqual(recipe.options);
});

test("a changed option takes the place of those that do not go with it, and is named", () => {
  const options = readOptions({ ...untouched, type: "normal", ttl: "3600" }, [], recipe);

  expect(options).toEqual({ type: "normal", ttl: 3600, tags: ["a", "b"], codeLength: 14 });
  expect(differences(recipe, { ...recipe, idColumn: "phone", options })).toEqual([
    "Type: once → normal",
    expect.stringMatching(/^Expiry: .*2031.* → none$/),
    "Lifetime: not set → 1 hour",
  ]);
});
