import { useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import { fieldError } from "../shared/errors.js";
import { Button } from "../ui/buttons.tsx";
import { TextField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { LoadFailure, useLoad } from "../ui/loaded.tsx";
import { toast } from "../ui/toast.tsx";
import { editOwnWorkspace, ownWorkspace } from "./workspace-api.ts";

const MOST_BYTES = 48_000;

const base64 = async (png: Blob) =>
  btoa(String.fromCharCode(...new Uint8Array(await png.arrayBuffer())));

const readLogo = async () =>
  base64(
    await answer(
      api.GET("/api/v1/workspaces/{name}/logo", { params: ownWorkspace(), parseAs: "blob" }),
    ),
  );

export function LogoForm({ hasLogo }: { hasLogo: boolean }) {
  const stored = useLoad(async () => (hasLogo ? readLogo() : null), []);
  const [saved, setSaved] = useState<string | null>();
  const logo = saved === undefined ? stored.value : saved;

  async function change(png: string | null): Promise<void> {
    await editOwnWorkspace({ logo: png });
    setSaved(png);
    toast(png ? "Logo saved" : "Logo removed");
  }

  async function upload(_values: unknown, form: HTMLFormElement): Promise<void> {
    const file = form.querySelector("input")?.files?.[0];
    if (!file) throw fieldError("logo", "Choose a PNG file.");
    if (file.size > MOST_BYTES) throw fieldError("logo", "This is over the limit of 48 KB.");
    await change(await base64(file));
    form.reset();
  }

  return (
    <section class="card stack">
      <h2>The logo in QR codes</h2>
      {logo && (
        <div class="row">
          <img class="logo" src={`data:image/png;base64,${logo}`} alt="The workspace's logo" />
          <Button class="quiet" label="Remove logo" action={() => change(null)} />
        </div>
      )}
      <LoadFailure load={stored} what="The logo" />
      <Form action={upload}>
        <div class="paste">
          <TextField
            label="Logo, as a PNG of up to 48 KB"
            name="logo"
            type="file"
            accept="image/png"
          />
          <button type="submit">Save logo</button>
        </div>
      </Form>
    </section>
  );
}
