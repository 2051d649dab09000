// Uses the code of docs/backend.md as an app would, and prints what it sees.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { revokeReset, sendReset, usedLink } from "./resets.mjs";

setTimeout(() => process.exit(1), 120_000);

const realFetch = fetch;
const open = (link) => realFetch(link.shortUrl, { method: "POST", redirect: "manual" });

const receiver = createServer().listen(0, "127.0.0.1");
await once(receiver, "listening");
const subscribed = await fetch(`${process.env.LINKLET_URL}/api/v1/webhooks`, {
  method: "POST",
  headers: { Authorization: `Bearer ${process.env.LINKLET_API_KEY}` },
  body: JSON.stringify({
    url: `http://127.0.0.1:${receiver.address().port}/`,
    events: ["link.used"],
  }),
});
process.env.WEBHOOK_SECRET = (await subscribed.json()).secret;

const old = await sendReset("ada", 1);
// The next reply is lost.
globalThis.fetch = async (...request) => {
  globalThis.fetch = realFetch;
  await realFetch(...request);
  throw new Error("Lost");
};
const fresh = await sendReset("ada", 2);
console.log("old", String((await open(old)).status));

const delivery = once(receiver, "request");
const opened = await open(fresh);
console.log("new", String(opened.status), opened.headers.get("Location"));
const [request, response] = await delivery;
const used = await usedLink(await text(request), request.headers);
console.log("used", used.externalId, used.status);
response.end();

const another = await sendReset("bo", 3);
await revokeReset("bo");
console.log("revoked", String((await open(another)).status));
process.exit(0);
