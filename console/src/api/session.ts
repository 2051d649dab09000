import { Store } from "../ui/observable.ts";
import { failureOf, unless } from "./failure.ts";
import { type Call, send } from "./send.ts";
import type { Me } from "./types.ts";

const STORED_KEY = "linklet.key";
const STORED_WORKSPACE = "linklet.workspace";

/** What the service says about the caller. `endedBecause` is set if the last key was dropped unasked. */
export const session: Me & { endedBecause?: string } = {
  key: null,
  person: null,
  workspace: null,
  role: null,
  workspaces: [],
  serviceAdmin: false,
  signIn: false,
  anonymous: false,
  defaultType: "normal",
  defaultTtl: 0,
  version: "",
  countries: false,
};

/** Who owns what the caller makes; null for an anonymous caller. */
export const caller = (): { id: string; name: string } | null => session.person ?? session.key;

/** The caller, for components that show the session. */
export const signedIn = new Store(caller());

/** Whether the caller signed in at the provider, and so is known by a cookie. */
export const usesCookie = (): boolean => session.person !== null && session.key === null;

/** A tab's own choice comes before the device's. */
const stored = (name: string) => sessionStorage.getItem(name) ?? localStorage.getItem(name);

let currentKey = stored(STORED_KEY);
let loaded = false;
let askToSignIn = async (_reason: string): Promise<unknown> => false;
let asking: Promise<unknown> | undefined;

/** `ask` takes the reason why the session is of no use, and resolves to whether a new one began. */
export function onSessionLost(ask: typeof askToSignIn): void {
  askToSignIn = ask;
}

/** Requests that fail together share one question. */
async function signInAgain(reason: string): Promise<void> {
  asking ??= askToSignIn(reason).finally(() => {
    asking = undefined;
  });
  if (!(await asking)) throw new Error(`${reason} Try again to sign in.`);
}

const inWorkspace = (name: string | null): Record<string, string> =>
  name ? { "linklet-workspace": name } : {};

/** With these, a request is refused rather than taken as anonymous, or for another workspace. */
const sessionHeaders = () => ({
  ...inWorkspace(session.workspace),
  ...(usesCookie() && { authorization: "Session" }),
});

/** If the session is lost, the request waits for a new one. */
export async function sendSignedIn(url: string, call: Call): Promise<Response> {
  if (currentKey && currentKey !== stored(STORED_KEY))
    await signInAgain("You signed out in another tab.");
  try {
    return await send(url, currentKey, {
      ...call,
      headers: { ...sessionHeaders(), ...call.headers },
    });
  } catch (thrown) {
    const { status, message } = failureOf(thrown);
    if (status !== 401) throw thrown;
    await signInAgain(`${message}.`);
    return sendSignedIn(url, call);
  }
}

async function describeCaller(key: string | null, headers: Call["headers"]): Promise<Me> {
  const me: Me = await (await send("api/v1/me", key, { headers })).json();
  Object.assign(session, me);
  signedIn.set(caller());
  return me;
}

/** Opens the workspace that was chosen last, or if that is closed to the caller, their first. */
export async function loadSession(): Promise<void> {
  if (loaded) return;
  try {
    const chosen = stored(STORED_WORKSPACE);
    const entered =
      chosen && (await describeCaller(currentKey, inWorkspace(chosen)).catch(unless(403)));
    if (!entered) await describeCaller(currentKey, {});
    loaded = true;
  } catch (thrown) {
    const { status, message } = failureOf(thrown);
    if (status !== 401 || !currentKey) throw thrown;
    forgetKey(`${message}.`);
    await loadSession();
  }
}

/** Asks the service again who the caller is, and draws the view anew. */
export function reloadSession(): void {
  loaded = false;
  dispatchEvent(new Event("sessionchange"));
}

/** Other open tabs stay in their workspace, and new ones start in this. */
export function enterWorkspace(name: string, view: string): void {
  for (const storage of [sessionStorage, localStorage]) storage.setItem(STORED_WORKSPACE, name);
  history.replaceState(null, "", view);
  reloadSession();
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
  await describeCaller(key, inWorkspace(session.workspace));
  storeKey(key, remember);
  loaded = true;
}

/** Takes up a sign-in at the provider that another tab has made. Throws if there is none. */
export const resumeSession = (): Promise<Me> => describeCaller(null, sessionHeaders());

export function dropKey(reason?: string): void {
  forgetKey(reason);
  reloadSession();
}

export async function signOut(): Promise<void> {
  try {
    if (session.signIn) await send("api/v1/auth/logout", null, { method: "POST" });
  } finally {
    dropKey();
  }
}
