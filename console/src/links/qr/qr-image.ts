import { answer, api } from "../../api/client.ts";
import { mayChange } from "../../api/rights.ts";
import type { Link, QrQuery } from "../../api/types.ts";
import { download } from "../../plain/dom.js";
import { editLink, named } from "../link-api.ts";

function readImage(link: Link, design: QrQuery): Promise<Blob> {
  const { path, query } = named(link);
  return answer(
    api.GET("/api/v1/links/{code}/qr", {
      params: { path, query: { ...query, ...design } },
      parseAs: "blob",
    }),
  );
}

/** For an `img`. */
export const imageSource = async (link: Link, design: QrQuery): Promise<string> =>
  `data:image/svg+xml,${encodeURIComponent(await (await readImage(link, { ...design, format: "svg" })).text())}`;

export const downloadImage = async (link: Link, design: QrQuery): Promise<void> =>
  download(await readImage(link, design), `${link.code}.${design.format}`);

/** A once link would lose its limit. */
export const mayMakePermanent = (link: Link): boolean => link.type === "normal" && mayChange(link);

export const makePermanent = (link: Link): Promise<Link> => editLink(link, { type: "permanent" });
