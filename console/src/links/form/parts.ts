import type { Values } from "../../ui/submit.ts";

/** A link's field that has parts, each with a control such as `utm.source`. */
function withParts<Field extends string, Part extends string>(field: Field, parts: Part[]) {
  type Whole = { [P in Part]?: string | null };
  const control = (part: Part) => `${field}.${part}`;
  const wholeOf = (values: Values, chosen: Part[]) =>
    chosen.length === 0
      ? null
      : (Object.fromEntries(
          chosen.map((part) => [part, values[control(part)]?.trim() || null]),
        ) as Whole);

  return {
    valuesOf: (whole?: Whole | null): Values =>
      Object.fromEntries(parts.map((part) => [control(part), whole?.[part] ?? ""])),

    /** The parts that are filled in; null if none is. */
    read: (values: Values) =>
      wholeOf(
        values,
        parts.filter((part) => values[control(part)]?.trim()),
      ),

    /** An edit that leaves the untouched parts alone. */
    changes(before: Values, now: Values): { [F in Field]?: Whole } {
      const changed = wholeOf(
        now,
        parts.filter((part) => before[control(part)] !== now[control(part)]),
      );
      return changed ? ({ [field]: changed } as Record<Field, Whole>) : {};
    },

    describe: (whole?: Whole | null): string =>
      parts.flatMap((part) => (whole?.[part] ? `${part} “${whole[part]}”` : [])).join(", "),
  };
}

export const UTM = withParts("utm", ["source", "medium", "campaign", "term", "content"]);

export const CARD = withParts("card", ["title", "description", "image"]);
