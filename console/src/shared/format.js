export const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;

export const number = (value) => value.toLocaleString();

export const plural = (value, one, many = `${one}s`) => (value === 1 ? one : many);

export const count = (value, one, many) => `${number(value)} ${plural(value, one, many)}`;

export const moment = (time) =>
  new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

export const day = (time) => new Date(time).toLocaleDateString([], { dateStyle: "medium" });

export const withoutScheme = (url) => url.replace(/^https?:\/\//, "");

/** A time on the viewer's clock, as a datetime-local input holds it. */
export function localTime(time) {
  const date = new Date(time);
  return new Date(date - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** The viewer's date, some days back. */
export function localDate(daysAgo = 0) {
  const date = new Date();
  date.setDate(date.getDate() - daysAgo);
  return localTime(date).slice(0, 10);
}

export function length(seconds) {
  const units = { day: 86_400, hour: 3600, minute: 60, second: 1 };
  const [unit, size] = Object.entries(units).find(([, each]) => seconds % each === 0);
  return count(seconds / size, unit);
}
