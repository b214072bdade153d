// The controls that a replay and a live page share.
import { type Markup, markup } from "../../drawing/markup.ts";

/** A button that shows an icon. Play has a second, for Pause. */
interface Button {
  readonly name: string;
  readonly label: string;
  readonly icons: readonly string[];
}

const TICKS_PER_SECOND = [1, 2, 4, 8, 16, 64, 256, 1024];

/** The buttons that move through a run. */
export const BUTTONS: readonly Button[] = [
  { name: "first", label: "To the start", icons: ["M1 3h2v14H1zM11 3v14l-8-7zM19 3v14l-8-7z"] },
  { name: "back", label: "Step back", icons: ["M4 3h2.5v14H4zM16 3v14l-9-7z"] },
  { name: "play", label: "Play", icons: ["M5 2v16l13-8z", "M4 3h4v14H4zM12 3h4v14h-4z"] },
  { name: "next", label: "Step forward", icons: ["M13.5 3H16v14h-2.5zM4 3v14l9-7z"] },
  { name: "last", label: "To the end", icons: ["M17 3h2v14h-2zM9 3v14l8-7zM1 3v14l8-7z"] },
];

/** One of those. */
export function iconButton({ name, label, icons }: Button): Markup {
  const paths = icons.map((icon) => markup`<path d="${icon}"/>`);
  return markup`<button name="${name}" aria-label="${label}">
    <svg viewBox="0 0 20 20">${paths}</svg></button>`;
}

/** The choice of speed. */
export function speedMenu(
  { unit, ticksPerSecond, speeds = TICKS_PER_SECOND }: {
    unit: string;
    ticksPerSecond?: number;
    speeds?: readonly number[];
  },
): Markup {
  const options = speeds.map((speed) =>
    markup`<option value="${speed}"${speed === ticksPerSecond && " selected"}>${speed}/s</option>`
  );
  return markup`<select name="speed" aria-label="Speed, in ${unit}s a second">${options}</select>`;
}
