import { expect, test } from "vitest";
import { DASHBOARD } from "./dashboard.tsx";
import { AUDIENCE, WORDS } from "./dimensions.ts";
import { change, viewOf } from "./view.ts";

test("the dashboard has a table for every dimension", () => {
  expect(DASHBOARD.flat().sort()).toEqual(Object.keys(WORDS).sort());
});

test("an address gives the range, the filters of its own cards, and the open tabs", () => {
  const values = { from: "2030-06-01", to: "2030-06-14", interval: "hour", tabs: "browser" };

  expect(viewOf({ ...values, country: "DE", domain: "go.example" }, AUDIENCE)).toMatchObject({
    interval: "hour",
    filter: { country: "DE" },
    tabs: ["utmSource", "country", "browser", "referrer"],
  });
  expect(viewOf({ domain: "go.example" }, AUDIENCE).filter).toEqual({});
});

test("an interval that the range is too long for gives way", () => {
  const range = (to) => viewOf({ from: "2030-06-01", to, interval: "hour" }, AUDIENCE).interval;

  expect(["2030-06-15", "2031-06-02"].map(range)).toEqual(["day", "month"]);
});

test("the opening range holds only until another is chosen", () => {
  const opening = { from: "2030-06-01", to: "2030-06-02", interval: "hour" };

  expect(viewOf({ interval: "day" }, [], opening)).toMatchObject({ ...opening, interval: "day" });
  expect(viewOf({ days: "7" }, [], opening)).toMatchObject({ days: 7, interval: "day" });
});

test("a change from nothing is no percentage", () => {
  expect([change(112, 100), change(50, 100), change(3, 0), change(0, 0)]).toEqual([
    "+12%",
    "-50%",
    "Up from 0",
    "No change",
  ]);
});
