import { request } from "./api.js";
import { download, h, load } from "./dom.js";
import { linkPath } from "./link-paths.js";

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
    const savePng = async () => {
      const png = await request(linkPath(link, "/qr"), { query: { format: "png" } });
      download(await png.blob(), `${link.code}.png`);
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
