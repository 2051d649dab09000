import { expect, test } from "vitest";
import { covers, isUnknown } from "./languages.ts";

test.each([
  ["pt", "pt-BR", true],
  ["pt-BR", "pt", false],
  ["zh-TW", "zh-Hant-TW", true],
  ["de-DE", "de-x-DE", false],
  ["fi", "fil", false],
])("%s covers %s: %s", (range, tag, expected) => {
  expect(covers(range, tag)).toBe(expected);
});

test("a country's code in a language's place is unknown, and so is UK", () => {
  expect(["jp", "en-UK", "ja", "en-gb", "zh-Hant", "es-419", "fil"].filter(isUnknown)).toEqual([
    "jp",
    "en-UK",
  ]);
});
