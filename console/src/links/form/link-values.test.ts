import { expect, test } from "vitest";
import { readEdit, readNewLink, valuesOf, withScheme } from "./link-values.ts";

const link = {
  url: "https://example.com/",
  type: "normal",
  tags: ["a", "b"],
  maxVisits: 3,
  startsAt: "2030-01-01T00:00:07Z",
  confirm: true,
  direct: true,
};

test("an untouched form changes nothing", () => {
  expect(readEdit(link, valuesOf(link))).toEqual({});
});

test("only the changed parts of UTM and the card are sent, and an emptied one is removed", () => {
  const tagged = { ...link, utm: { source: "a", medium: "b" }, card: { title: "T" } };
  const values = { ...valuesOf(tagged), "utm.medium": "", "card.description": "D" };

  expect(readEdit(tagged, values)).toEqual({ utm: { medium: null }, card: { description: "D" } });
});

test("a type takes away the limit and the lifetime that do not go with it", () => {
  expect(readEdit(link, { ...valuesOf(link), type: "once" })).toEqual({
    type: "once",
    maxVisits: null,
  });
  expect(readNewLink({ url: "u", type: "permanent", ttl: "60" })).not.toHaveProperty("ttl");
});

test.each([
  ["example.com/pricing", "https://example.com/pricing"],
  [" bücher.example:8443 ", "https://bücher.example:8443"],
  ["https://example.com", undefined],
  ["mailto:a@example.com", undefined],
  ["two words.example", undefined],
])("%s is offered as %s", (typed, offered) => {
  expect(withScheme(typed)).toBe(offered);
});
