import { useRef, useState } from "preact/hooks";
import type { Link, QrQuery } from "../../api/types.ts";
import { moment } from "../../shared/format.js";
import { readOwnWorkspace } from "../../team/workspace-api.ts";
import { Button } from "../../ui/buttons.tsx";
import { dialog } from "../../ui/dialog.tsx";
import { Checkbox, type Option, SelectField, TextField } from "../../ui/fields.tsx";
import { useFormValues } from "../../ui/form.tsx";
import { useLoad } from "../../ui/loaded.tsx";
import type { Values } from "../../ui/submit.ts";
import { downloadImage, imageSource, makePermanent, mayMakePermanent } from "./qr-image.ts";

const LEVELS: Option[] = [
  ["", "Automatic"],
  ["l", "Low"],
  ["m", "Medium"],
  ["q", "High"],
  ["h", "Highest"],
];
const FORMATS: Option[] = [
  ["png", "PNG"],
  ["svg", "SVG, for print at any size"],
];

const designOf = (values: Values): QrQuery => ({
  color: values.color,
  background: values.background,
  errorCorrection: (values.errorCorrection || undefined) as QrQuery["errorCorrection"],
  logo: Boolean(values.logo),
  track: Boolean(values.track),
});

interface DesignerProps {
  link: Link;
  onChange: (link: Link) => void;
}

function Expiry({ link, onChange }: DesignerProps) {
  const [{ expiresAt }, setLink] = useState(link);

  async function keep(): Promise<void> {
    const permanent = await makePermanent(link);
    setLink(permanent);
    onChange(permanent);
  }

  if (!expiresAt) return null;
  return (
    <div class="heading">
      <p class="warning">
        This code stops working on {moment(expiresAt)}, also where it is printed.
      </p>
      {mayMakePermanent(link) && <Button label="Make it permanent" action={keep} />}
    </div>
  );
}

function Designer({ link, hasLogo }: { link: Link; hasLogo: boolean }) {
  const element = useRef<HTMLDivElement>(null);
  const values = useFormValues(element, { color: "#000000", background: "#ffffff", track: "on" });
  const design = designOf(values);
  const preview = useLoad(() => imageSource(link, design), [JSON.stringify(design)]);
  return (
    <div class="stack" ref={element}>
      {preview.value && <img class="qr-design" src={preview.value} alt="The QR code as designed" />}
      <p class="warning" role="status">
        {preview.failure
          ?.replace(/^color /, "The colour ")
          .replace(/^errorCorrection /, "The error correction ")}
      </p>
      <div class="grid">
        <TextField label="Colour" name="color" type="color" initial="#000000" />
        <TextField label="Background" name="background" type="color" initial="#ffffff" />
        <SelectField label="Error correction" name="errorCorrection" options={LEVELS} />
        <SelectField label="Format" name="format" options={FORMATS} />
        <TextField
          label="Size in pixels"
          name="size"
          type="number"
          min={64}
          max={4096}
          initial="1024"
          hidden={values.format === "svg"}
        />
        <div class="checks">
          {hasLogo ? (
            <Checkbox name="logo" label="Put the logo in the middle" />
          ) : (
            <p class="hint">For a logo in the middle, an admin adds one under Team, Channels.</p>
          )}
          <Checkbox name="track" label="Count scans apart from other clicks" initial />
        </div>
      </div>
    </div>
  );
}

export async function designDialog(link: Link, onChange: DesignerProps["onChange"]): Promise<void> {
  const { hasLogo } = await readOwnWorkspace();
  await dialog({
    title: `QR code of /${link.code}`,
    submit: "Download",
    action: (values) =>
      downloadImage(link, {
        ...designOf(values),
        ...(values.format === "svg"
          ? { format: "svg" }
          : { format: "png", size: Number(values.size) || undefined }),
      }),
    body: (
      <>
        <Expiry link={link} onChange={onChange} />
        <Designer link={link} hasLogo={hasLogo} />
      </>
    ),
  });
}
