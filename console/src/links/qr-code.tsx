import { answer, api } from "../api/client.ts";
import type { Link } from "../api/types.ts";
import { download } from "../plain/dom.js";
import { Button } from "../ui/buttons.tsx";
import { Loaded, useLoad } from "../ui/loaded.tsx";
import { named } from "./link-api.ts";

function readImage(link: Link, format: "svg" | "png"): Promise<Blob> {
  const { path, query } = named(link);
  return answer(
    api.GET("/api/v1/links/{code}/qr", {
      params: { path, query: { ...query, format } },
      parseAs: "blob",
    }),
  );
}

/** A link's QR code, with buttons to download it. */
export function QrCode({ link }: { link: Link }) {
  const load = useLoad(async () => (await readImage(link, "svg")).text(), [link.shortUrl]);
  return (
    <Loaded load={load} class="qr">
      {(svg) => (
        <div>
          <img
            src={`data:image/svg+xml,${encodeURIComponent(svg)}`}
            alt={`QR code for ${link.shortUrl}`}
          />
          {(["svg", "png"] as const).map((format) => (
            <Button
              key={format}
              class="quiet"
              label={`↓ ${format.toUpperCase()}`}
              name={`Download QR code as ${format.toUpperCase()}`}
              action={async () => download(await readImage(link, format), `${link.code}.${format}`)}
            />
          ))}
        </div>
      )}
    </Loaded>
  );
}
