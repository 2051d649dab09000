import { fieldError } from "../../shared/errors.js";

const PLACEHOLDER = /\{([^{}]+?)(\?)?\}/g;
const ONLY_A_PLACEHOLDER = /^\{[^{}]+\}$/;
const SCHEME = /^[a-z][a-z\d+.-]*:/i;

/** Leaves only RFC 3986's unreserved characters, which mean the same in a path and a query. */
const encode = (cell: string) =>
  encodeURIComponent(cell.toWellFormed()).replace(
    /[!'()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );

export const columnsIn = (template: string): string[] => [
  ...new Set([...template.matchAll(PLACEHOLDER)].map(([, column = ""]) => column)),
];

export function checkTemplate(template: string): void {
  if (/[{}]/.test(template.replace(PLACEHOLDER, "")))
    throw fieldError(
      "url",
      "A brace is not part of a {Column}. Write a literal one as %7B or %7D.",
    );
  if (!ONLY_A_PLACEHOLDER.test(template) && !SCHEME.test(template))
    throw fieldError(
      "url",
      "Start with a scheme such as https://, or give one {Column} and nothing else.",
    );
}

/** Cells are percent-encoded, unless one cell is the whole target. Only `{Column?}` may be empty. */
export const fill = (template: string, cellOf: (column: string) => string): string =>
  template.replace(PLACEHOLDER, (_, column: string, optional?: string) => {
    const cell = cellOf(column);
    if (!cell && !optional)
      throw new Error(`${column} is empty; to allow that, write {${column}?} in the target`);
    return ONLY_A_PLACEHOLDER.test(template) ? cell : encode(cell);
  });
