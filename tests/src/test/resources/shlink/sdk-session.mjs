// Drives Shlink's own client against SHLINK_URL. A failed assertion ends it with status 1.
import assert from "node:assert/strict";
import { ShlinkApiClient } from "@shlinkio/shlink-js-sdk";
import { FetchHttpClient } from "@shlinkio/shlink-js-sdk/fetch";

const { SHLINK_URL: baseUrl, SHLINK_API_KEY: apiKey } = process.env;
const client = (key) => new ShlinkApiClient(new FetchHttpClient(), { baseUrl, apiKey: key });
const problem = (status, name) => ({ status, type: `https://shlink.io/api/error/${name}` });
const shlink = client(apiKey);
const listed = async (query) => (await shlink.listShortUrls(query)).data.map((link) => link.shortUrl);

const health = await shlink.health();
assert.deepEqual([health.status, health.version], ["pass", "4.0.0"]);
await assert.rejects(client("wrong").listTags(), problem(401, "invalid-api-key"));
await assert.rejects(shlink.createShortUrl({ longUrl: "nope" }), {
  ...problem(400, "invalid-data"),
  invalidElements: ["longUrl"],
});
assert.deepEqual(
  (await shlink.listDomains()).data.map((each) => [each.domain, each.isDefault]),
  [
    ["s.example.com", true],
    ["go.example.org", false],
  ],
);

const domains = [null, "go.example.org"];
for (const domain of domains) {
  const host = domain ?? "s.example.com";
  const address = { shortCode: "guide", domain };
  const request = { longUrl: `https://example.com/${host}`, customSlug: "guide", domain, tags: [host] };

  const made = await shlink.createShortUrl(request);
  assert.deepEqual(made, {
    ...address,
    shortUrl: `https://${host}/guide`,
    longUrl: request.longUrl,
    dateCreated: "2030-06-01T12:00:00+00:00",
    visitsSummary: { total: 0, nonBots: 0, bots: 0 },
    visitsCount: 0,
    tags: [host],
    meta: { validSince: null, validUntil: null, maxVisits: null },
    title: null,
    crawlable: true,
    forwardQuery: true,
    hasRedirectRules: false,
  });
  await assert.rejects(shlink.createShortUrl(request), problem(400, "non-unique-slug"));
  assert.deepEqual(await shlink.getShortUrl(address), made);

  const changes = { longUrl: "https://example.com/new", title: "Guide", forwardQuery: false };
  const validUntil = "2031-01-01T00:00:00+00:00";
  const edited = await shlink.updateShortUrl(address, { ...changes, validUntil });
  assert.deepEqual(edited, { ...made, ...changes, meta: { ...made.meta, validUntil } });
  assert.deepEqual(await shlink.getShortUrl(address), edited);
  assert.deepEqual(await listed({ tags: [host] }), [made.shortUrl]);
  assert.deepEqual(await listed({ domain: domain ?? "DEFAULT" }), [made.shortUrl]);
}

assert.deepEqual((await shlink.listTags()).data, ["go.example.org", "s.example.com"]);
for (const [deleted, domain] of domains.entries()) {
  const address = { shortCode: "guide", domain };
  assert.equal((await listed()).length, domains.length - deleted);
  await shlink.deleteShortUrl(address);
  await assert.rejects(shlink.getShortUrl(address), problem(404, "short-url-not-found"));
}
assert.deepEqual(await listed(), []);
console.log("Finished");
