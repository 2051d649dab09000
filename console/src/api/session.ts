import { Store } from "../ui/observable.ts";
import { failureOf } from "./failure.ts";
import { type Call, send } from "./send.ts";
import type { Link, Me } from "./types.ts";

const STORED_KEY = "linklet.key";

/** What the service says about the caller. `endedBecause` is set if the last key was dropped unasked. */
export const session: Me & { endedBecause?: string } = {
  key: null,
  anonymous: false,
  defaultTtl: 0,
  countries: false,
};

/** The session's key, for components that show it. */
export const signedIn = new Store(session.key);

const storedKey = () => sessionStorage.getItem(STORED_KEY) ?? localStorage.getItem(STORED_KEY);

let currentKey = storedKey();
let loaded = false;
let askForKey = async (_reason: string): Promise<unknown> => false;
let asking: Promise<unknown> | undefined;

/** `ask` takes the reason why the key is of no use, and resolves to whether a new one signed in. */
export function onKeyLost(ask: typeof askForKey): void {
  askForKey = ask;
}

/** Requests that fail together share one question. */
async function replaceKey(reason: string): Promise<void> {
  asking ??= askForKey(reason).finally(() => {
    asking = undefined;
  });
  if (!(await asking)) throw new Error(`${reason} Try again to sign in.`);
}

/** If the key is lost, the request waits for a new one, and never goes out anonymously. */
export async function sendSignedIn(url: string, call: Call): Promise<Response> {
  if (currentKey && currentKey !== storedKey()) await replaceKey("You signed out in another tab.");
  try {
    return await send(url, currentKey, call);
  } catch (thrown) {
    const { status, message } = failureOf(thrown);
    if (status !== 401) throw thrown;
    await replaceKey(`${message}.`);
    return sendSignedIn(url, call);
  }
}

async function describeCaller(key: string | null): Promise<void> {
  const me: Me = await (await send("api/v1/me", key)).json();
  Object.assign(session, me);
  signedIn.set(me.key);
}

export async function loadSession(): Promise<void> {
  if (loaded) return;
  try {
    await describeCaller(currentKey);
    loaded = true;
  } catch (thrown) {
    const { status, message } = failureOf(thrown);
    if (status !== 401 || !currentKey) throw thrown;
    forgetKey(`${message}.`);
    await loadSession();
  }
}

function forgetKey(reason?: string): void {
  sessionStorage.removeItem(STORED_KEY);
  localStorage.removeItem(STORED_KEY);
  currentKey = null;
  loaded = false;
  session.endedBecause = reason;
}

/** Keeps a key unchecked; the next `loadSession` checks it. */
export function storeKey(key: string, remember: boolean): void {
  forgetKey();
  (remember ? localStorage : sessionStorage).setItem(STORED_KEY, key);
  currentKey = key;
}

/** A key that the service refuses throws, and changes nothing. By default it is kept as the last one was. */
export async function signIn(
  key: string,
  remember = localStorage.getItem(STORED_KEY) !== null,
): Promise<void> {
  await describeCaller(key);
  storeKey(key, remember);
  loaded = true;
}

export function signOut(reason?: string): void {
  forgetKey(reason);
  dispatchEvent(new Event("sessionchange"));
}

export const isAdmin = (): boolean => session.key?.scope === "admin";

export const mayWrite = (): boolean => session.key !== null && session.key.scope !== "read";

export const mayShare = (): boolean => isAdmin() || session.key?.scope === "editor";

/** Only decides which buttons show; the service has the rule. */
export function mayChange(link: Link): boolean {
  const scope = session.key?.scope;
  // An editor sees no other key's secret link, so it may change every unlocked one that it sees.
  const mayEdit = scope === "editor" || (scope === "write" && link.owner === session.key?.id);
  return isAdmin() || (mayEdit && !link.locked);
}
