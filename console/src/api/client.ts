import createClient from "openapi-fetch";
import type { paths } from "./schema.ts";
import { send } from "./send.ts";
import { sendSignedIn } from "./session.ts";

/** The API, typed by openapi.json. A call that is refused throws a `Failure`. */
export const api = createClient<paths>({
  // The console's own address has no final slash, so this is the service's, with any stage.
  baseUrl: new URL(".", location.href).href,

  fetch: async (request) =>
    sendSignedIn(request.url, {
      method: request.method,
      headers: Object.fromEntries(request.headers),
      body: (await request.text()) || undefined,
    }),
});

/** Options for a read that is made with a share's token, whoever is signed in. */
export const asHolderOf = (token: string) => ({
  fetch: (request: Request) => send(request.url, token),
});

/** The body of a call that has one. */
export const answer = async <T>(call: Promise<{ data?: T }>): Promise<T> => (await call).data as T;
