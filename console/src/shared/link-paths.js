import { address } from "./address.js";

/** The API writes a code's slash as a colon. */
const segment = (code) => encodeURIComponent(code).replaceAll("%2F", ":");

/** The code in a segment of a link's address. */
export const codeIn = (text) => decodeURIComponent(text).replaceAll(":", "/");

/** The API's path of a link, or of a part of it such as "/stats". */
export const linkPath = ({ code, domain }, part = "") =>
  address(`links/${segment(code)}${part}`, { domain });

/** The address of a link's page; `state` is that page's own. */
export const linkAddress = ({ code, domain }, state) =>
  address(`#/links/${segment(code)}`, { domain, ...state });

/** A link's short URL as people read it. */
export const linkName = ({ shortUrl }) => decodeURI(shortUrl.replace(/^https?:\/\//, ""));
