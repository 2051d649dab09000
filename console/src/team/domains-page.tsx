import { answer, api } from "../api/client.ts";
import type { Domain } from "../api/types.ts";
import { CodeField, TextField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Loaded, useLoad } from "../ui/loaded.tsx";
import type { Values } from "../ui/submit.ts";
import { toast } from "../ui/toast.tsx";
import { TeamTabs } from "./team-tabs.tsx";
import { readAllDomains } from "./workspace-fields.tsx";

const readDomain = (host: string): Promise<Domain> =>
  answer(api.GET("/api/v1/domains/{host}", { params: { path: { host } } }));

const asText = (json: unknown) => (json ? JSON.stringify(json, null, 2) : "");

function DomainForm({ domain }: { domain: Domain }) {
  async function save(values: Values): Promise<void> {
    const body = Object.fromEntries(
      Object.entries(values).map(([name, text]) => [name, text.trim() || null]),
    );
    await api.PATCH("/api/v1/domains/{host}", { params: { path: { host: domain.domain } }, body });
    toast("Saved. It takes effect within 30 seconds");
  }

  const footer = (
    <div>
      <button type="submit" class="primary">
        Save
      </button>
    </div>
  );
  return (
    <section class="card stack">
      <h2>{domain.domain}</h2>
      <Form action={save} footer={footer}>
        <div class="halves">
          <TextField
            label="Home page, for the bare domain"
            name="homeUrl"
            type="url"
            initial={domain.homeUrl ?? ""}
          />
          <TextField
            label="Page for an address that has no link"
            name="notFoundUrl"
            type="url"
            initial={domain.notFoundUrl ?? ""}
          />
          <CodeField
            label="iOS: apple-app-site-association"
            name="appleAppSiteAssociation"
            initial={asText(domain.appleAppSiteAssociation)}
            placeholder={'{"applinks": …}'}
          />
          <CodeField
            label="Android: assetlinks.json"
            name="assetLinks"
            initial={asText(domain.assetLinks)}
            placeholder={'[{"relation": …}]'}
          />
        </div>
      </Form>
    </section>
  );
}

export function DomainsPage() {
  const load = useLoad(async () => Promise.all((await readAllDomains()).map(readDomain)), []);
  return (
    <div class="stack">
      <TeamTabs current="#/domains" />
      <h1>Domains</h1>
      <p class="muted">With your app's two files, a link opens the app on a phone that has it.</p>
      <Loaded load={load} class="stack">
        {(domains) => domains.map((domain) => <DomainForm key={domain.domain} domain={domain} />)}
      </Loaded>
    </div>
  );
}
