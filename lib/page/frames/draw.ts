import { grouped } from "../../engine/text.ts";
import { figure } from "../../engine/figures.ts";
import { type Markup, markup } from "../../drawing/markup.ts";
import { percent } from "../../drawing/widgets.ts";
import { COLOURS, type FrameLayout, type PackedFrame } from "./data.ts";

const SHADES = 16;
/** More labels than this would only hide each other. */
const MOST_LABELS = 200;
/** More links than this are drawn thinner. */
const FULL_LINKS = 1_000;

type Outline = readonly (readonly [degrees: number, radius: number])[];

const polygon = (sides: number, { from = 0, radius = 1 } = {}): Outline =>
  Array.from({ length: sides }, (_, i) => [from + 360 * i / sides, radius]);
const ARROW: Outline = [[0, 1.7], [140, 1.4], [180, 0.4], [220, 1.4]];
/** The kinds of point take these in turn, so that colour is not all that tells them apart. */
const OUTLINES = [
  polygon(12),
  polygon(4, { radius: 1.3 }),
  polygon(3, { from: -90, radius: 1.4 }),
  polygon(4, { from: 45, radius: 1.25 }),
];

/** Each kind, with its count unless the grid is a board, and the scale of the shades. */
export function drawLegend({ cells, points }: PackedFrame, space: FrameLayout): Markup {
  const counts = space.kinds.map(() => 0);
  const [least, most] = space.shades ?? [];
  for (const kind of [...cells.flat(), ...points.map(([, , kind]) => kind)]) {
    if (kind !== null) counts[kind]++;
  }
  // A count keeps its width as it changes, or the legend would wrap now here and now there.
  const digits = Math.max(3, grouped(cells.flat().length || points.length).length);
  const keys = space.kinds.map(({ name, isPoint, hasHeading }, kind) => {
    const path = trace(hasHeading ? ARROW : outlineOf(kind, space), { x: 0, y: 0, radius: 1 });
    const count = !space.isBoard &&
      markup`<b style="min-width:${digits}ch">${grouped(counts[kind])}</b>`;
    const sign = isPoint
      ? markup`<svg class="sign" viewBox="-1.7 -1.7 3.4 3.4"><path d="${path}"/></svg>`
      : markup`<i class="swatch"></i>`;
    return markup`<li style="${colourOf(kind, space)}">${sign}${name} ${count}</li>`;
  });
  return markup`${keys}${
    space.shades && markup`<li>${figure(least!)}<i class="ramp"></i>${figure(most!)}</li>`
  }`;
}

/** Gives what lies over a cell of the grid, such as a button. */
export type Overlay = (cell: { x: number; y: number }) => Markup | undefined;

/** A frame, as a board if it has text in its cells, and else as a space. */
export function drawWorld(
  world: PackedFrame,
  space: FrameLayout,
  { overlay }: { overlay?: Overlay } = {},
): Markup {
  const draw = space.isBoard && world.points.length === 0 ? drawBoard : drawSpace;
  return draw(world, space, overlay);
}

/** A small grid with text in its cells. Its rows may differ in length, as hands of cards do. */
function drawBoard(
  { cells, shades, labels }: PackedFrame,
  space: FrameLayout,
  overlay?: Overlay,
): Markup {
  const rows = cells.map((row, y) =>
    row.map((kind, x) => {
      const shade = shades[y]?.[x] ?? null;
      const colour = shade === null
        ? colourOf(kind, space)
        : `--c:${shadeColour(levelOf(shade, space))}`;
      const label = labels[y]?.[x] ?? "";
      const isWord = /\p{L}{2}|.{5}/u.test(label);
      const title = kind !== null && markup`title="${space.kinds[kind].name}"`;
      return markup`<span class="${isWord && "word"}" ${title}
        style="grid-area:${y + 1}/${x + 1};${(kind ?? shade) !== null && colour}">${label}${
        overlay?.({ x, y })
      }</span>`;
    })
  );
  const sides = `--columns:${space.bounds.right + 0.5};--rows:${space.bounds.bottom + 0.5}`;
  return markup`<div class="tiles" style="${sides}">${rows}</div>`;
}

/** The grid, the links over it and the points over those. A path for each kind stays quick. */
function drawSpace(
  { cells, shades, points, links }: PackedFrame,
  space: FrameLayout,
  overlay?: Overlay,
): Markup {
  const { left, top, right, bottom } = space.bounds;
  const hasGrid = cells.length > 0;
  const side = Math.max(right - left, bottom - top) || 1;
  const radius = hasGrid
    ? Math.max(0.34, side / 250)
    : side * Math.min(0.022, Math.max(0.003, 0.2 / Math.sqrt(points.length)));
  // The margin is the same in every frame, and leaves room for a labelled point at the edge.
  const margin = hasGrid ? 0 : side * 0.05;
  const box = [left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin];
  const places = points.map(([x, y], i) => x === null ? space.places![i] : [x, y!]);
  const isLabelled = points.filter(([, , , , label]) => label !== "").length <= MOST_LABELS;
  const marks = new Map<number | null, string>();
  const tags: Markup[] = [];
  points.forEach(([, , kind, heading, label], i) => {
    const [x, y] = places[i];
    const outline = heading === null ? outlineOf(kind, space) : ARROW;
    marks.set(kind, (marks.get(kind) ?? "") + trace(outline, { x, y, radius, turn: heading ?? 0 }));
    if (label === "" || !isLabelled) return;
    tags.push(
      markup`<b class="spot tag${heading !== null && " aside"}" style="${colourOf(kind, space)};
      left:${percent((x - box[0]) / box[2])};top:${percent((y - box[1]) / box[3])}">${label}</b>`,
    );
  });
  const covers = overlay && cells.map((row, y) =>
    row.map((_, x) => {
      const cover = overlay({ x, y });
      return cover && markup`<span class="cover" style="left:${percent((x - 0.5 - left) / box[2])};
        top:${percent((y - 0.5 - top) / box[3])};width:${percent(1 / box[2])};
        height:${percent(1 / box[3])}">${cover}</span>`;
    })
  );
  const levels = shades.map((row) =>
    (row ?? []).map((shade) => shade === null ? null : levelOf(shade, space))
  );
  const paths = (drawn: Map<number | null, string>): Markup[] =>
    [...drawn].map(([kind, path]) => markup`<path style="${colourOf(kind, space)}" d="${path}"/>`);
  const shaded = [...runsOf(levels)]
    .map(([level, path]) => markup`<path style="--c:${shadeColour(level!)}" d="${path}"/>`);
  const lines = links.map(([from, to]) => `M${places[from]}L${places[to]}`).join("");
  // Thousands of links at full width would fill the picture, and hide the nodes.
  const linkWidth = Math.min(1, Math.sqrt(FULL_LINKS / links.length)).toFixed(2);
  const hasPoints = space.kinds.some(({ isPoint }) => isPoint);
  return markup`<div class="layers space" style="--shape:${box[2] / box[3]}">
    <svg viewBox="${box.join(" ")}" aria-hidden="true">
      <g class="cells${hasPoints && " faint"}">${paths(runsOf(cells))}${shaded}</g>
      <path class="links" stroke-width="${linkWidth}" d="${lines}"/>
      <g class="points" stroke-width="${radius / 3}">${
    paths(marks)
  }</g></svg>${tags}${covers}</div>`;
}

/** For each value in a grid, a path with a stroke along each run of it in a row. */
function runsOf(rows: PackedFrame["cells"]): Map<number | null, string> {
  const paths = new Map<number | null, string>();
  rows.forEach((row, y) => {
    let end = 0;
    for (let x = 0; x < row.length; x = end) {
      while (end < row.length && row[end] === row[x]) end++;
      if (row[x] !== null) {
        paths.set(row[x], `${paths.get(row[x]) ?? ""}M${x - 0.5} ${y}h${end - x}`);
      }
    }
  });
  return paths;
}

function trace(
  outline: Outline,
  { x, y, radius, turn = 0 }: { x: number; y: number; radius: number; turn?: number },
): string {
  const corners = outline.map(([degrees, length]) => {
    const angle = (degrees + turn) * Math.PI / 180;
    const reach = length * radius;
    return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)].map((at) =>
      at.toPrecision(6)
    );
  });
  return `M${corners.join("L")}z`;
}

function outlineOf(kind: number | null, { kinds }: FrameLayout): Outline {
  return OUTLINES[
    kinds.slice(0, kind ?? 0).filter(({ isPoint }) => isPoint).length % OUTLINES.length
  ];
}

function colourOf(kind: number | null, { kinds }: FrameLayout): string {
  return `--c:${kind === null ? "var(--ink)" : COLOURS[kinds[kind].colour]}`;
}

function levelOf(shade: number, { shades: [least, most] = [0, 0] }: FrameLayout): number {
  return Math.round(SHADES * (shade - least) / (most - least || 1));
}

function shadeColour(level: number): string {
  return `color-mix(in srgb, var(--c0) ${percent(level / SHADES)}, var(--well))`;
}
