import { expect, test } from "vitest";
import { revisionChanges } from "./differences.ts";

const link = { rules: [{ name: "A", percent: 5, url: "u" }], tags: [], hasPassword: true };

test("a rule's new name shows", () => {
  const renamed = { ...link, rules: [{ ...link.rules[0], name: "B" }] };
  expect(revisionChanges(link, renamed, false)).toEqual(["Rules: A (5%) to u → B (5%) to u"]);
});

test("a replaced password shows", () => {
  expect(revisionChanges(link, link, true)).toEqual(["Password: replaced"]);
});
