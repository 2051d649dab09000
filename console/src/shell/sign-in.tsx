import { failureOf } from "../api/failure.ts";
import { resumeSession, session, signIn, usesCookie } from "../api/session.ts";
import { address } from "../shared/address.js";
import { fieldError } from "../shared/errors.js";
import { dialog } from "../ui/dialog.tsx";
import { Checkbox, TextField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import type { Values } from "../ui/submit.ts";

/** As much of an address as the service carries through a sign-in. */
const LONGEST_VIEW = 1000;

const loginAddress = (view: string) =>
  address("api/v1/auth/login", { returnTo: `/console${view}` });

const KeyFields = () => (
  <>
    <TextField
      label="API key"
      name="key"
      type="password"
      autocomplete="current-password"
      autofocus={!session.signIn}
    />
    <Checkbox name="remember" label="Stay signed in on this device" />
  </>
);

async function submitKey({ key = "", remember }: Values): Promise<true> {
  if (!/^[ -~]+$/.test(key.trim())) throw fieldError("key", "Paste your API key here.");
  await signIn(key.trim(), Boolean(remember)).catch((thrown) => {
    const { status, message } = failureOf(thrown);
    throw status === 401 ? fieldError("key", message) : thrown;
  });
  return true;
}

/** The provider gets a tab of its own, since leaving this one would lose what was typed. */
const askForProvider = (reason: string) =>
  dialog({
    title: "Sign in again",
    submit: "Carry on",
    action: () =>
      resumeSession().catch((thrown) => {
        throw failureOf(thrown).status === 401 ? new Error("You are not signed in yet.") : thrown;
      }),
    body: (
      <>
        <p class="muted">{reason} Then come back here, where all that you typed is kept.</p>
        <a class="button" href={loginAddress("")} target="_blank" rel="noopener">
          Sign in, in a new tab
        </a>
      </>
    ),
  });

const askForKey = (reason: string) =>
  dialog({
    title: "Sign in again",
    submit: "Sign in",
    action: submitKey,
    body: (
      <>
        <p class="muted">{reason} Sign in to carry on where you were.</p>
        <KeyFields />
      </>
    ),
  });

/** Asks over the present view, which keeps what was typed. Resolves to undefined if nobody signs in. */
export const signInAgain = (reason: string): Promise<unknown> =>
  usesCookie() ? askForProvider(reason) : askForKey(reason);

export function SignInPage() {
  async function submit(values: Values): Promise<void> {
    await submitKey(values);
    dispatchEvent(new Event("sessionchange"));
  }
  return (
    <section class="card notice">
      <h1>Sign in</h1>
      {session.signIn && (
        <a class="button primary" href={loginAddress(location.hash.slice(0, LONGEST_VIEW))}>
          Sign in with your company account
        </a>
      )}
      <p>{session.signIn ? "Or use" : "Use"} an API key. An admin can make one for you.</p>
      <Form class="" action={submit}>
        {session.endedBecause && (
          <p class="error" role="alert">
            {session.endedBecause}
          </p>
        )}
        <KeyFields />
        <button type="submit" class={session.signIn ? undefined : "primary"}>
          Sign in
        </button>
      </Form>
    </section>
  );
}
