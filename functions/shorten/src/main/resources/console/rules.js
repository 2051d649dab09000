/** How a rule's conditions read, such as "ios · DE, AT · 50%". */
export const describeConditions = ({ device, country, language, percent }) =>
  [device?.join(", "), country?.join(", "), language?.join(", "), percent && `${percent}%`]
    .filter(Boolean)
    .join(" · ");

export const ruleName = (rule, index) => rule.name ?? `rule ${index + 1}`;

const speaks = (tag, language) => `${tag}-`.toLowerCase().startsWith(`${language}-`.toLowerCase());

/**
 * How many in 100 such visitors meet each rule; the last number is for the link's own URL. It
 * follows the service: the first rule that holds wins, and shares lie end to end.
 */
export function shares(rules, { devices, country, language }) {
  let lots = Array.from({ length: 100 }, (_, lot) => lot);
  let start = 0;
  const met = rules.map((rule) => {
    const from = start;
    start += rule.percent ?? 0;
    const holds =
      (!rule.device || rule.device.some((device) => devices.includes(device))) &&
      (!rule.country ||
        rule.country.some((code) => code.toUpperCase() === country.toUpperCase())) &&
      (!rule.language || rule.language.some((tag) => speaks(language, tag)));
    const before = lots.length;
    if (holds)
      lots = lots.filter((lot) => rule.percent && (lot < from || lot >= from + rule.percent));
    return before - lots.length;
  });
  return [...met, lots.length];
}
