/** An error, with what is known of it. */
export interface Failure extends Error {
  /** The API's field, or the form's control, that is at fault. */
  field?: string;
  status?: number;
  /** The address of the API's kind of problem. */
  type?: string;
  /** Whether it ended a write that may have been applied all the same. */
  uncertain?: boolean;
}

export const failureOf = (thrown: unknown): Failure =>
  thrown instanceof Error ? thrown : new Error(String(thrown));

/** For `catch`: gives undefined for a refusal with one of these statuses, and throws any other. */
export const unless =
  (...statuses: number[]) =>
  (thrown: unknown): undefined => {
    if (!statuses.includes(failureOf(thrown).status ?? 0)) throw thrown;
  };

/** What to tell the user. */
export function describeFailure(thrown: unknown): string {
  const { message, uncertain } = failureOf(thrown);
  return uncertain
    ? `${message.replace(/\.?$/, ".")} It is not known whether this was done.`
    : message;
}
