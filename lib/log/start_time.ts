import { InputError } from "../engine/errors.ts";
import { quote } from "../engine/text.ts";

// The upper bound leaves the longest game room to end within a four-digit year.
const LATEST_START_MS = Date.UTC(9000, 0, 1);
const ISO_TIME =
  /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d{1,3})?)?)(Z|[+-]\d\d:\d\d)?)?$/i;

/** Reads an ISO 8601 date or time as Unix milliseconds. Without a zone it is UTC, never local. */
export function parseStart(text: string): number {
  const [, date, time = "00:00", zone = "Z"] = ISO_TIME.exec(text.trim()) ?? [];
  const ms = Date.parse(`${date}T${time}${zone.toUpperCase()}`);
  // Date.parse would take 30 February for a day in March.
  if (ms >= 0 && ms <= LATEST_START_MS && new Date(date).toISOString().startsWith(date)) return ms;
  throw new InputError((names) =>
    `${names.of("start")} must be a time from 1970 to 9000, like 2024-10-31T23:00:00Z, not ${
      quote(text)
    }.`
  );
}
