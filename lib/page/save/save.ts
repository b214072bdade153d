// Save as SVG, PNG and CSV, for every page that has charts. Nothing is read from the page's own
// drawing, so a saved picture does not depend on the window, the colour scheme or the CSS.
import type { ChartData } from "../../drawing/charts/data.ts";
import { pictureOf, type SavedPicture } from "../../drawing/charts/saved/picture.ts";
import { csvOf } from "./csv.ts";
import { createElement, type SaveElement } from "./dom.ts";

// Three times 640 pixels are 300 dots an inch across a page's text.
const PNG_SCALE = 3;
// The most that a canvas may hold in Safari on a phone.
const MOST_PIXELS = 4_096 * 4_096;
const MOST_NAME_LETTERS = 60;

/** What a page knows of its charts. */
export interface SaveOptions {
  /** The data for buttons that hold only a name. */
  chartNamed?(name: string): ChartData | Promise<ChartData>;
  /** What the numbers are from, such as "haunt, seed 7". The default is the main heading. */
  source?(): string;
}

/** Makes all `saveButtons` within an element work, those that come later too. */
export function offerSaving(
  element: { addEventListener: unknown },
  { chartNamed, source }: SaveOptions = {},
): void {
  const root = element as SaveElement;
  root.addEventListener("click", async ({ target }) => {
    const format = target.closest("[data-save]")?.dataset.save;
    if (format === undefined) return;
    const { chart: json, chartName } = target.closest(".save")!.dataset;
    const from = source?.() ?? headingIn(root);
    const chart: ChartData = json ? JSON.parse(json) : await chartNamed!(chartName!);
    const name = `${fileNameOf(from.split(",")[0])}-${fileNameOf(chart.title)}.${format}`;
    download(await fileOf(chart, { format, source: from }), name);
  });
}

/** Hands the reader a file. */
export function download(blob: Blob, name: string): void {
  const link = createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
}

function headingIn(root: SaveElement): string {
  return Array.from(root.querySelector("h1")!.childNodes, ({ textContent }) => textContent.trim())
    .filter((part) => part !== "").join(", ");
}

function fileNameOf(text: string): string {
  const words = text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? ["chart"];
  return [...words.join("-")].slice(0, MOST_NAME_LETTERS).join("");
}

async function fileOf(
  chart: ChartData,
  { format, source }: { format: string; source: string },
): Promise<Blob> {
  if (format === "csv") return new Blob([csvOf(chart)], { type: "text/csv" });
  const context = createElement("canvas").getContext("2d");
  const ruler = (text: string, font: string): number => {
    context.font = font;
    return context.measureText(text).width;
  };
  const picture = pictureOf(chart, { source: `lockstep, ${source}`, ruler });
  if (format === "png") return await pngOf(picture);
  return new Blob([picture.svg], { type: "image/svg+xml" });
}

async function pngOf({ svg, width, height }: SavedPicture): Promise<Blob> {
  const image = createElement("img");
  // A page's policy lets it load pictures from data: addresses only.
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const scale = Math.min(PNG_SCALE, Math.sqrt(MOST_PIXELS / (width * height)));
  const canvas = createElement("canvas");
  canvas.width = Math.floor(width * scale);
  canvas.height = Math.floor(height * scale);
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  return await new Promise((resolve) => canvas.toBlob(resolve));
}
