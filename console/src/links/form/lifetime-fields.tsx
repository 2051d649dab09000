import { session } from "../../api/session.ts";
import { length, moment } from "../../shared/format.js";
import { type Option, SelectField, TextField } from "../../ui/fields.tsx";
import type { Values } from "../../ui/submit.ts";

const LIFETIMES = [3600, 86_400, 7 * 86_400, 30 * 86_400, 365 * 86_400];

interface LifetimeProps {
  values: Values;
  label?: string;
  /** Offered first, if there is one to keep. Otherwise the service's default is. */
  expiresAt?: string | null;
  /** Offered first in place of the service's default. */
  ttl?: number;
  hidden?: boolean;
}

export function LifetimeFields({
  values,
  label = "Lifetime",
  expiresAt,
  ttl = session.defaultTtl,
  hidden,
}: LifetimeProps) {
  const lengths = expiresAt ? LIFETIMES : [...new Set([ttl, session.defaultTtl, ...LIFETIMES])];
  const keep: Option[] = expiresAt ? [["", `Until ${moment(expiresAt)}`]] : [];
  const options: Option[] = [
    ...keep,
    ...lengths.map((seconds): Option => [String(seconds), length(seconds)]),
    ["date", "Until a date…"],
  ];
  const noDate = hidden || values.ttl !== "date";
  return (
    <>
      <SelectField
        label={label}
        name="ttl"
        answersFor="ttl expiresAt"
        options={options}
        hidden={hidden}
      />
      <TextField label="Last day" name="expiresAt" type="date" hidden={noDate} />
      <TextField label="Until what time (optional)" name="expiryTime" type="time" hidden={noDate} />
    </>
  );
}
