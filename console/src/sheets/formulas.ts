/** A spreadsheet would run these. Apostrophes before them are matched so that `unguard` is exact. */
const FORMULA = /^'*[=+\-@\t\r]/;

/** A phone number or a signed number can call nothing, and an SMS gateway needs it as it is. */
const NUMBER = /^(\+\(?\d[\d ()./-]*|[+-](\d*[.,])?\d+)$/;

/** They come with a number that is copied from a phone. Joiners stay, since words need them. */
const INVISIBLE = /[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;

/** The text as a person sees it. */
export const visible = (cell: string): string => cell.replace(INVISIBLE, "").trim();

export const needsGuard = (cell: string): boolean => FORMULA.test(cell) && !NUMBER.test(cell);

/** An invisible mark would make a pasted phone number look like a formula. */
export function guard(cell: string): string {
  if (visible(cell).startsWith("+") && NUMBER.test(visible(cell))) return visible(cell);
  return needsGuard(cell) ? `'${cell}` : cell;
}

export const unguard = (cell: string): string =>
  cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
