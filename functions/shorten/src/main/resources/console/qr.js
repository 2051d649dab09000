import { request } from "./api.js";
import { download, h, load } from "./dom.js";
import { linkPath } from "./link-paths.js";

const PNG_PIXELS = 1024;

/** A link's QR code, with buttons to download it. */
export function qrCode(link) {
  const box = h("div.qr");
  load(box, async () => {
    const svg = await (await request(linkPath(link, "/qr"))).text();
    const image = h("img", {
      src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
      alt: `QR code for ${link.shortUrl}`,
    });
    const saveSvg = () => download(new Blob([svg], { type: "image/svg+xml" }), `${link.code}.svg`);
    const savePng = () => {
      const canvas = h("canvas", { width: PNG_PIXELS, height: PNG_PIXELS });
      canvas.getContext("2d").drawImage(image, 0, 0, PNG_PIXELS, PNG_PIXELS);
      canvas.toBlob((png) => download(png, `${link.code}.png`));
    };
    const button = (format, onclick) =>
      h(
        "button.quiet",
        { type: "button", "aria-label": `Download QR code as ${format}`, onclick },
        `↓ ${format}`,
      );
    return h("div", image, h("div", button("SVG", saveSvg), button("PNG", savePng)));
  });
  return box;
}
