import { fieldError } from "../shared/errors.js";

const PLACEHOLDER = /\{([^{}]+)\}/g;
const ONLY_A_PLACEHOLDER = /^\{[^{}]+\}$/;
const SCHEME = /^[a-z][a-z\d+.-]*:/i;

const plainName = (name) =>
  name
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** Leaves only RFC 3986's unreserved characters, which mean the same in a path and a query. */
const encode = (cell) =>
  encodeURIComponent(cell).replace(
    /[!'()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );

/** Case and punctuation count only where they tell two columns apart. */
function findColumn(header, name) {
  const where = (matches) => [...header.keys()].filter((column) => matches(header[column]));
  const exact = where((each) => each.trim() === name);
  const plain = plainName(name);
  const found = exact.length === 0 && plain ? where((each) => plainName(each) === plain) : exact;
  if (found.length === 1) return found[0];
  throw fieldError(
    "url",
    `The list has ${found.length ? "more than one" : "no"} column named ${name}. Its columns are ${header.join(", ")}.`,
  );
}

/** A last `?` allows an empty cell, unless it is part of the column's name. */
function placeholder(header, text) {
  const optional = text.endsWith("?") && !header.some((each) => each.trim() === text);
  return { column: findColumn(header, optional ? text.slice(0, -1) : text), optional };
}

/**
 * A target in which each `{Column}` stands for a row's cell. `fill` takes a function that gives the
 * cell at a position, and throws for an empty one. Cells are percent-encoded, unless one cell is
 * the whole target.
 */
export function urlTemplate(text, header) {
  if (/[{}]/.test(text.replace(PLACEHOLDER, "")))
    throw fieldError(
      "url",
      "A brace is not part of a {Column}. Write a literal one as %7B or %7D.",
    );
  const whole = ONLY_A_PLACEHOLDER.test(text);
  if (!whole && !SCHEME.test(text))
    throw fieldError(
      "url",
      "Start with a scheme such as https://, or give one {Column} and nothing else.",
    );
  const placeholders = new Map(
    [...text.matchAll(PLACEHOLDER)].map(([, name]) => [name, placeholder(header, name)]),
  );
  function write(name, cellAt) {
    const { column, optional } = placeholders.get(name);
    const cell = cellAt(column);
    if (!cell && whole) throw new Error(`${name} is empty, so the row has no target`);
    if (!cell && !optional)
      throw new Error(`${name} is empty; fill it in, or write {${name}?} to allow that`);
    return whole ? cell : encode(cell);
  }
  return { fill: (cellAt) => text.replace(PLACEHOLDER, (_, name) => write(name, cellAt)) };
}
