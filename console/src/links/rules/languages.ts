const languages = new Intl.DisplayNames("en", { type: "language", fallback: "none" });
const regions = new Intl.DisplayNames("en", { type: "region", fallback: "none" });

/** RFC 4647's extended filtering, as in the service: `zh-TW` covers `zh-Hant-TW`. */
export function covers(range: string, tag: string): boolean {
  const subtags = range.replace(/[^\w-]/g, "").replaceAll("-", "(-\\w{2,})*-");
  return new RegExp(`^${subtags}(-|$)`, "i").test(tag);
}

/** Whether the tag names no language, as `jp` does, or no country, as `en-UK` does. */
export function isUnknown(tag: string): boolean {
  const [, language, region] = tag.match(/^([a-z]{2})(?:-([a-z]{2}))?(?:-|$)/i) ?? [];
  const isCountry = (code: string) =>
    regions.of(code) && new Intl.Locale("und", { region: code }).region === code;
  return Boolean(
    (language && !languages.of(language)) || (region && !isCountry(region.toUpperCase())),
  );
}
