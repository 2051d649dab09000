// An OpenID Connect provider on loopback. Its sign-in form takes the person's claims as JSON, and
// "spoil" among them names what is then to be wrong with the ID token.
import { generateKeyPairSync, sign } from "node:crypto";
import { text } from "node:stream/consumers";
import Provider from "oidc-provider";

const [port, ...callbacks] = process.argv.slice(2);
const newKey = () => generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey;
const key = newKey();
const people = new Map();

const provider = new Provider(`http://127.0.0.1:${port}`, {
  clients: [{ client_id: "linklet", client_secret: "sample-secret", redirect_uris: callbacks }],
  jwks: { keys: [key.export({ format: "jwk" })] },
  cookies: { keys: ["sample"] },
  claims: { email: ["email", "email_verified"], profile: ["name"], groups: ["groups"] },
  features: { devInteractions: { enabled: false } },
  pkce: { required: () => true },
  findAccount: (_context, accountId) => ({ accountId, claims: () => people.get(accountId) }),
  renderError: (context, error) => Object.assign(context, { body: error }),
});

async function finish(context) {
  const person = JSON.parse(new URLSearchParams(await text(context.req)).get("claims"));
  people.set(person.sub, person);
  const { params } = await provider.interactionDetails(context.req, context.res);
  const grant = new provider.Grant({ accountId: person.sub, clientId: params.client_id });
  grant.addOIDCScope(params.scope);
  const result = { login: { accountId: person.sub }, consent: { grantId: await grant.save() } };
  context.status = 303;
  context.redirect(await provider.interactionResult(context.req, context.res, result));
}

function spoiled(token) {
  const [header, payload] = token.split(".");
  const claims = JSON.parse(Buffer.from(payload, "base64url"));
  const { otherKey, ...changes } = people.get(claims.sub).spoil ?? {};
  const signed = `${header}.${Buffer.from(JSON.stringify({ ...claims, ...changes })).toString("base64url")}`;
  return `${signed}.${sign("sha256", Buffer.from(signed), otherKey ? newKey() : key).toString("base64url")}`;
}

provider.use(async (context, next) => {
  if (!context.path.startsWith("/interaction/")) {
    await next();
    if (context.body?.id_token) context.body.id_token = spoiled(context.body.id_token);
  } else if (context.method === "POST") await finish(context);
  else
    context.body = `<!doctype html><link rel="icon" href="data:,"><form method="post"><label>Claims <input name="claims"></label></form>`;
});

provider.listen(Number(port), "127.0.0.1");
