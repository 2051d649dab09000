import { expect, test } from "vitest";
import { account } from "./report.tsx";
import { EachLinkRun, filtersFor } from "./runs.ts";

const links = Array.from({ length: 8 }, (_, n) => ({ code: `c${n}`, domain: null }));
const failure = (more) => Object.assign(new Error("No."), more);

test("a job that fails says how far it got, and goes on from there", async () => {
  let down = true;
  const job = new EachLinkRun(links, async (link) => {
    if (link.code === "c1") throw failure({ status: 403 });
    if (link.code === "c2" && down) throw failure({ uncertain: true });
    return link;
  });
  const { signal } = new AbortController();
  await expect(job.run(signal)).rejects.toThrow("No.");
  expect(account("Restored", job)).toMatch(
    /^Restored 4 links\. Stopped before the end.*A reply was lost/,
  );
  down = false;
  await job.run(signal);
  expect([job.changed, job.refused.length, job.finished]).toEqual([7, 1, true]);
});

test("codes are named by domain, a thousand at a time", () => {
  const many = Array.from({ length: 1001 }, (_, n) => ({ code: `c${n}`, domain: "go.example" }));
  expect(
    filtersFor([...many, links[0]]).map(({ domain, codes }) => [domain, codes.length]),
  ).toEqual([
    ["go.example", 1000],
    ["go.example", 1],
    [undefined, 1],
  ]);
});
