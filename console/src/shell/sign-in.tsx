import { failureOf } from "../api/failure.ts";
import { session, signIn } from "../api/session.ts";
import { fieldError } from "../shared/errors.js";
import { dialog } from "../ui/dialog.tsx";
import { Checkbox, TextField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import type { Values } from "../ui/submit.ts";

const KeyFields = () => (
  <>
    <TextField
      label="API key"
      name="key"
      type="password"
      autocomplete="current-password"
      autofocus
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

/** Asks for a key over the present view, which keeps what was typed. Resolves to true if one signs in. */
export const signInAgain = (reason: string) =>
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

export function SignInPage() {
  async function submit(values: Values): Promise<void> {
    await submitKey(values);
    dispatchEvent(new Event("sessionchange"));
  }
  return (
    <section class="card notice">
      <h1>Sign in</h1>
      <p>Use an API key. An admin can make one for you.</p>
      <Form class="" action={submit}>
        {session.endedBecause && (
          <p class="error" role="alert">
            {session.endedBecause}
          </p>
        )}
        <KeyFields />
        <button type="submit" class="primary">
          Sign in
        </button>
      </Form>
    </section>
  );
}
