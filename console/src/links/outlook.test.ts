import { expect, test } from "vitest";
import { describeObstacles, withObstacles } from "./outlook.ts";

const FUTURE = "2999-01-01T00:00:00Z";

test.each([
  [{ type: "normal", expiresAt: FUTURE, disabled: true }, /disabled: untick/],
  [{ type: "once", expiresAt: FUTURE, visits: 1 }, /cannot be reopened/],
  [{ type: "normal", expiresAt: FUTURE, maxVisits: 3, visits: 3 }, /above 3 visits/],
  [{ type: "normal", expiresAt: "2001-01-01T00:00:00Z", disabled: true }, /disabled.*new lifetime/],
])("%o is closed, with its cure", (link, cure) => {
  expect(describeObstacles(link)).toMatch(cure);
});

test("an open link's notice is left alone", () => {
  expect(
    withObstacles("Saved", { type: "normal", expiresAt: FUTURE, maxVisits: 3, visits: 2 }),
  ).toBe("Saved");
});
