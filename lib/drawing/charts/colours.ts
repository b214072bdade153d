/**
 * The colours of series, on a light and on a dark ground. The first follow Okabe and Ito's hues,
 * which readers with poor colour vision can tell apart.
 */
export const COLOURS: readonly { onLight: string; onDark: string }[] = [
  { onLight: "#0068a8", onDark: "#56b4e9" },
  { onLight: "#c24e00", onDark: "#f59b42" },
  { onLight: "#007a5a", onDark: "#3fd0a4" },
  { onLight: "#a8457f", onDark: "#e895c3" },
  { onLight: "#826500", onDark: "#e6dc52" },
  { onLight: "#5b4bc4", onDark: "#aaa0ff" },
  { onLight: "#14161a", onDark: "#ffffff" },
  { onLight: "#666c74", onDark: "#9aa0aa" },
  { onLight: "#d0112b", onDark: "#ff6b72" },
  { onLight: "#4f8200", onDark: "#9be044" },
  { onLight: "#a100d6", onDark: "#e070ff" },
  { onLight: "#6b3418", onDark: "#c9a486" },
  { onLight: "#008394", onDark: "#8ff5f5" },
];

// Nine equal steps of the viridis scale, which gets steadily lighter and so reads in grey too.
const VIRIDIS = [
  [68, 1, 84],
  [71, 45, 123],
  [59, 82, 139],
  [44, 114, 142],
  [33, 145, 140],
  [40, 174, 128],
  [94, 201, 98],
  [173, 220, 48],
  [253, 231, 37],
];

// Where on that scale black text begins to read better than white.
const DARK_TEXT_FROM = 0.435;

/** The colours of a heat map's scale, from its lowest value to its highest. */
export const HEAT_RAMP: readonly string[] = VIRIDIS.map(hexOf);

/** The colours of a tile and of its text, at a level from 0 to 1. */
export function heatColours(level: number): { fill: string; ink: string } {
  const place = level * (VIRIDIS.length - 1);
  const step = Math.min(Math.floor(place), VIRIDIS.length - 2);
  const [from, to] = VIRIDIS.slice(step);
  const fill = hexOf(from.map((channel, i) => channel + (to[i] - channel) * (place - step)));
  return { fill, ink: level > DARK_TEXT_FROM ? "#000" : "#fff" };
}

function hexOf(channels: readonly number[]): string {
  return `#${channels.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;
}
