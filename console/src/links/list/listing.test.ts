import { expect, test } from "vitest";
import { Listing } from "./listing.ts";

const [a, b, c] = ["a", "b", "c"].map((id) => ({ id }));

function searchFinding(links) {
  const search = {
    pending: true,
    next: async () => {
      search.pending = false;
      return links;
    },
  };
  return search;
}

test("a link that is put back has its place, once", async () => {
  const listing = new Listing(searchFinding([b, c]), [a, b]);
  listing.remove(a);
  expect(listing.links).toEqual([b]);
  expect(listing.replace(a, a)).toBe(true);
  await listing.fill();
  expect(listing.links).toEqual([a, b, c]);
});

test("a link that the list never had is not added to it", () => {
  const listing = new Listing(searchFinding([]), [a]);
  expect(listing.replace(b, b)).toBe(false);
  expect(listing.links).toEqual([a]);
});
