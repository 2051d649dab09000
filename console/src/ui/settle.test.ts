import { expect, test } from "vitest";
import { describeFailure } from "../api/failure.ts";
import { idempotent, settle } from "./settle.ts";

const lost = () => Promise.reject(Object.assign(new Error("No reply"), { uncertain: true }));

test("a lost reply is settled by reading again", async () => {
  expect(await settle(lost, async () => "applied")).toBe("applied");
  expect(await settle(lost, async () => undefined).catch(describeFailure)).toBe(
    "No reply. The change has not been made.",
  );
  expect(
    await settle(lost, () => Promise.reject(new Error("Offline"))).catch(describeFailure),
  ).toBe("No reply. It is not known whether this was done.");
});

test("only the same body after a failure repeats its key", async () => {
  const keys = [];
  const post = idempotent(async (_body, key) => (keys.push(key) === 1 ? lost() : key));
  await post("a").catch(() => undefined);
  await post("a");
  await post("a");
  expect(keys[0]).toMatch(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);
  expect([keys[1] === keys[0], keys[2] === keys[0]]).toEqual([true, false]);
});
