import type { Cell, CellValue } from "hucre/xlsx";
import type { Kind } from "./table.ts";

/** As many as a spreadsheet keeps of a number. */
const KEPT_DIGITS = 15;

const FRACTION = new Intl.NumberFormat("en", {
  useGrouping: false,
  maximumSignificantDigits: KEPT_DIGITS,
});

/** Quoted text, colours and locales, whose letters stand for no part of a date. */
const LITERALS = /"[^"]*"|\[[^\]]*\]|[\\_*]./g;

/** A format that shows a number with leading zeros or a plus, as for postcodes and phones. */
const DIGITS = /^(\+?)(0*)#*$/;

/** A spreadsheet shows a longer one with an exponent, and drops leading zeros. */
const NUMBER = /^(?=.{1,11}$)-?(0|[1-9]\d*)(\.\d*[1-9])?$/;

const DATE = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d:\d\d)[.\d]*Z?)?$/;

/** Text that a reader would take for an escaped character. */
const ESCAPE = /_(?=x[\dA-Fa-f]{4}_)/g;

/** A date has a time only if it shows one or has one. */
function dateText(date: Date, format: string): string {
  const [day = "", time = ""] = new Date(Math.round(date.getTime() / 1000) * 1000)
    .toISOString()
    .split(/[T.]/);
  if (day < "1900") return time;
  return /h/i.test(format.replace(LITERALS, "")) || time !== "00:00:00" ? `${day} ${time}` : day;
}

/** One whose last digits are cut, by a spreadsheet or by the browser, keeps its exponent, by which that is known. */
function numberText(value: number, format: string): string {
  if (Math.abs(value) >= 10 ** KEPT_DIGITS)
    return Number.isSafeInteger(value) && value % 10 !== 0
      ? String(value)
      : Number(value.toPrecision(KEPT_DIGITS)).toExponential().toUpperCase();
  const text = Number.isInteger(value) ? String(value) : FRACTION.format(value);
  const [, plus, zeros] = format.replace(/["\\]/g, "").match(DIGITS) ?? [];
  return zeros !== undefined && /^\d+$/.test(text) ? plus + text.padStart(zeros.length, "0") : text;
}

/** A formula gives the result that was saved with it. */
export function cellText(value: CellValue, format = ""): string {
  if (value instanceof Date) return dateText(value, format);
  if (typeof value === "number") return numberText(value, format);
  return typeof value === "boolean" ? String(value).toUpperCase() : (value ?? "").trim();
}

export function typedCell(text: string, kind?: Kind): Pick<Cell, "value" | "style"> {
  if (kind === "number" && NUMBER.test(text)) return { value: Number(text) };
  const [, day = "", time] = (kind === "date" && text.match(DATE)) || [];
  const date = new Date(`${day}T${time ?? "00:00"}Z`);
  return day >= "1900" && date.toJSON()?.startsWith(day)
    ? { value: date, style: { numFmt: time ? "yyyy-mm-dd hh:mm:ss" : "yyyy-mm-dd" } }
    : { value: text.replace(ESCAPE, "_x005F_") || null };
}
