import { answer, api } from "../../api/client.ts";
import { session, signedIn } from "../../api/session.ts";
import { type Option, SelectField } from "../../ui/fields.tsx";
import { LoadFailure, useLoad } from "../../ui/loaded.tsx";

/** They seldom change, so all fields share one answer while a workspace is open. */
let domains: Promise<string[]> | undefined;

signedIn.subscribe(() => {
  domains = undefined;
});

async function loadDomains(): Promise<string[]> {
  if (!session.role) return [];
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

/** A choice of the workspace's domains, which shows only if it has several. */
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
