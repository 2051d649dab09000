import { address } from "./address.js";

/** The API's path of a link, or of a part of it such as "/stats". */
export const linkPath = ({ code, domain }, part = "") =>
  address(`links/${code}${part}`, { domain });

/** The address of a link's page; `state` is that page's own. */
export const linkAddress = ({ code, domain }, state) =>
  address(`#/links/${code}`, { domain, ...state });
