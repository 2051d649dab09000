import type { Link } from "../../api/types.ts";
import { moment } from "../../shared/format.js";
import { Button } from "../../ui/buttons.tsx";
import { Loaded, useLoad } from "../../ui/loaded.tsx";
import { toast } from "../../ui/toast.tsx";
import { downloadImage, imageSource, makePermanent, mayMakePermanent } from "./qr-image.ts";

/** A link's plain QR code, with buttons to download and to design it. */
export function QrCode({ link, onChange }: { link: Link; onChange: (link: Link) => void }) {
  const load = useLoad(() => imageSource(link, {}), [link.shortUrl]);

  async function keep(): Promise<void> {
    onChange(await makePermanent(link));
    toast("It is permanent now");
  }

  async function save(format: "svg" | "png"): Promise<void> {
    await downloadImage(link, { format });
    if (link.expiresAt)
      toast(
        `This code stops working on ${moment(link.expiresAt)}.`,
        mayMakePermanent(link) ? { label: "Make it permanent", action: keep } : undefined,
      );
  }

  return (
    <Loaded load={load} class="qr">
      {(source) => (
        <div>
          <img src={source} alt={`QR code for ${link.shortUrl}`} />
          {(["svg", "png"] as const).map((format) => (
            <Button
              key={format}
              class="quiet"
              label={`↓ ${format.toUpperCase()}`}
              name={`Download QR code as ${format.toUpperCase()}`}
              action={() => save(format)}
            />
          ))}
          <Button
            class="quiet"
            label="Design"
            name={`Design the QR code of ${link.code}`}
            action={async () => (await import("./qr-designer.tsx")).designDialog(link, onChange)}
          />
        </div>
      )}
    </Loaded>
  );
}
