import { address } from "./address.js";
import { problemError } from "./errors.js";
import { showStaleNotice } from "./stale-notice.js";

const STORED_KEY = "linklet.key";

/**
 * What the service says about the caller: `key`, `anonymous` and `defaultTtl`. `endedBecause` is
 * set if the last key was dropped without the user asking.
 */
export const session = {};

const storedKey = () => sessionStorage.getItem(STORED_KEY) ?? localStorage.getItem(STORED_KEY);

let currentKey = storedKey();
let loaded = false;
let askForKey;
let asking;

/** `ask` takes the reason why the key is of no use, and resolves to whether a new one signed in. */
export function onKeyLost(ask) {
  askForKey = ask;
}

async function send(path, key, { method, body, query = {}, headers } = {}) {
  const response = await fetch(address(`api/v1/${path}`, query), {
    method,
    headers: { "Content-Type": "application/json", ...(key && { "X-Api-Key": key }), ...headers },
    body: body && JSON.stringify(body),
  }).catch(() => {
    throw new Error("The service cannot be reached. Check your connection.");
  });
  const staleUntil = response.headers.get("Linklet-Stale-Until");
  if (staleUntil) showStaleNotice(staleUntil);
  if (response.ok) return response;
  throw problemError(response.status, await response.json().catch(() => ({})));
}

/** Requests that fail together share one question. */
async function replaceKey(reason) {
  asking ??= askForKey(reason).finally(() => {
    asking = undefined;
  });
  if (!(await asking)) throw new Error(`${reason} Try again to sign in.`);
}

/**
 * Gives the response; `options` are `method`, `body`, `query` and `headers`. A failure throws an
 * Error with the problem's `field` and `status`. If the key is lost, the request waits for a new
 * one, and never goes out anonymously.
 */
export async function request(path, options) {
  if (currentKey && currentKey !== storedKey()) await replaceKey("You signed out in another tab.");
  try {
    return await send(path, currentKey, options);
  } catch (error) {
    if (error.status !== 401) throw error;
    await replaceKey(`${error.message}.`);
    return request(path, options);
  }
}

export const json = async (path, options) => (await request(path, options)).json();

/** A page that is served over plain HTTP has no `crypto.randomUUID`. */
function randomUuid() {
  const digit = (least, range) =>
    (least + (crypto.getRandomValues(new Uint8Array(1))[0] % range)).toString(16);
  return "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (place) =>
    place === "x" ? digit(0, 16) : digit(8, 4),
  );
}

/**
 * Gives a function that posts to `path`. Posting the same body again after a failure repeats its
 * idempotency key, so a lost reply makes nothing twice.
 * `read` makes the result from the response.
 */
export function idempotentPost(path, read = (response) => response.json()) {
  let attempt;
  return async (body) => {
    const text = JSON.stringify(body);
    if (attempt?.text !== text) attempt = { text, id: randomUuid() };
    const headers = { "Idempotency-Key": attempt.id };
    const made = await read(await request(path, { method: "POST", body, headers }));
    attempt = undefined;
    return made;
  };
}

const describeCaller = async (key) => (await send("me", key)).json();

export async function loadSession() {
  if (loaded) return;
  try {
    Object.assign(session, await describeCaller(currentKey));
  } catch (error) {
    if (error.status !== 401 || !currentKey) throw error;
    forgetKey(`${error.message}.`);
    return loadSession();
  }
  loaded = true;
}

function forgetKey(reason) {
  sessionStorage.removeItem(STORED_KEY);
  localStorage.removeItem(STORED_KEY);
  currentKey = null;
  loaded = false;
  session.endedBecause = reason;
}

/** Keeps a key unchecked; the next `loadSession` checks it. */
export function storeKey(key, remember) {
  forgetKey();
  (remember ? localStorage : sessionStorage).setItem(STORED_KEY, key);
  currentKey = key;
}

/** A key that the service refuses throws, and changes nothing. */
export async function signIn(key, remember) {
  Object.assign(session, await describeCaller(key));
  storeKey(key, remember);
  loaded = true;
}

export function signOut(reason) {
  forgetKey(reason);
  dispatchEvent(new Event("sessionchange"));
}

export const isAdmin = () => session.key?.scope === "admin";

/** Only decides which buttons show; the service has the rule. */
export function mayChange(link) {
  const { scope, id } = session.key;
  if (isAdmin()) return true;
  // An editor sees no other key's secret link, so it may change every unlocked one that it sees.
  return !link.locked && (scope === "editor" || (scope === "write" && link.owner === id));
}
