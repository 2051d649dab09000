import { expect, test } from "vitest";
import { keepingNames, ruleName, shares } from "./rules.ts";

const rule = (url, more = {}) => ({ url, ...more });
const [a, b] = [rule("a"), rule("b")];
const names = (drafts, before) =>
  keepingNames(drafts, before).map((each, n) => `${ruleName(each, n)} ${each.url}`);

test("rules that stay in their places stay unnamed", () => {
  expect(
    keepingNames(
      [
        { rule: a, was: 0 },
        { rule: b, was: 1 },
      ],
      [a, b],
    ),
  ).toEqual([a, b]);
});

test("an unnamed rule that moves keeps the name that its clicks are under", () => {
  expect(
    names(
      [
        { rule: b, was: 1 },
        { rule: a, was: 0 },
      ],
      [a, b],
    ),
  ).toEqual(["rule 2 b", "rule 1 a"]);
  expect(names([{ rule: b, was: 1 }], [a, b])).toEqual(["rule 2 b"]);
});

test("a new rule takes over no removed rule's clicks", () => {
  expect(names([{ rule: rule("new") }, { rule: b, was: 1 }], [a, b])).toEqual([
    "rule 3 new",
    "rule 2 b",
  ]);
});

test("a rule that loses its name takes no other's", () => {
  const named = rule("named", { name: "N" });
  expect(
    names(
      [
        { rule: rule("named"), was: 1 },
        { rule: a, was: 0 },
      ],
      [a, named],
    ),
  ).toEqual(["rule 2 named", "rule 1 a"]);
});

test("shares are summed only over the rules that suit the visitor", () => {
  const rules = [
    rule("a", { device: ["ios"], percent: 60 }),
    rule("b", { device: ["android"], percent: 60 }),
    rule("c", { percent: 30 }),
  ];
  expect(shares(rules, { devices: ["android", "mobile"], country: "", language: "" })).toEqual([
    0, 60, 30, 10,
  ]);
});
