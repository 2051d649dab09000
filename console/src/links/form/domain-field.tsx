import { answer, api } from "../../api/client.ts";
import { session } from "../../api/session.ts";
import { type Option, SelectField } from "../../ui/fields.tsx";
import { LoadFailure, useLoad } from "../../ui/loaded.tsx";

/** They change only with a deploy, so all fields share one answer. */
let domains: Promise<string[]> | undefined;

async function loadDomains(): Promise<string[]> {
  if (!session.key) return [];
  domains ??= answer(api.GET("/api/v1/domains")).then((list) =>
    list.domains.map(({ domain }) => domain),
  );
  return domains.catch((thrown) => {
    domains = undefined;
    throw thrown;
  });
}

interface DomainProps {
  label: string;
  /** The label of a first option that chooses none. */
  any?: string;
  initial?: string;
}

/** A choice of the service's domains, which shows only if it has several. */
export function DomainField({ label, any, initial }: DomainProps) {
  const load = useLoad(loadDomains, []);
  const several = load.value && load.value.length > 1 ? load.value : [];
  const hosts = [...new Set(initial ? [...several, initial] : several)];
  const none: Option[] = any ? [["", any]] : [];
  return (
    <>
      <SelectField
        label={label}
        name="domain"
        options={[...none, ...hosts.map((host): Option => [host, host])]}
        initial={initial}
        hidden={hosts.length === 0}
      />
      <LoadFailure load={load} what="The list of domains" />
    </>
  );
}
