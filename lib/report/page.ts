import { VERSION } from "../version.ts";
import { COLOURS } from "../drawing/charts/colours.ts";
import { Markup, markup } from "../drawing/markup.ts";

/** What a page is made of. */
export interface PageParts {
  readonly title: string;
  /** The page's own CSS, after what all pages share. */
  readonly style: string;
  readonly script?: string;
  /** Whether that script may start workers and load code that the page holds. */
  readonly isLive?: boolean;
}

/** A whole HTML file. Its policy lets it run its own script and no other, and fetch nothing. */
export async function page(body: Markup, parts: PageParts): Promise<string> {
  const { title, style, script, isLive } = parts;
  const more = isLive ? " blob: 'unsafe-eval'; worker-src blob:" : "";
  const scripts = script === undefined ? "'none'" : `'sha256-${await sha256(script)}'`;
  const policy = `default-src 'none'; script-src ${scripts}${more}; style-src 'unsafe-inline'; ` +
    "img-src data:; base-uri 'none'; form-action 'none'";
  return markup`<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${new Markup(policy)}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="generator" content="lockstep ${VERSION}"><link rel="icon" href="data:,">
    <title>${title}</title><style>${new Markup(SHARED_STYLE + style)}</style></head>
    <body><main>${body}</main><footer>Made by lockstep ${VERSION}.</footer>
    ${script !== undefined && markup`<script type="module">${new Markup(script)}</script>`}
    </body></html>`.text + "\n";
}

async function sha256(text: string): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return new Uint8Array(digest).toBase64();
}

const SHARED_STYLE = `
:root {
  color-scheme: light dark;
  --page: #f4f2ed; --card: #fff; --well: #f1efe9; --line: #dcd8cf; --wall: #958e80;
  --ink: #1f2328; --soft: #5d6269; --accent: #4f46b8; --gold: #a06c00; --amber: #fdeec4;
  ${COLOURS.map(({ onLight }, i) => `--c${i}: ${onLight};`).join(" ")}
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #111318; --card: #1b1e25; --well: #242832; --line: #333845; --wall: #69718a;
    --ink: #e9e7e2; --soft: #a2a8b4; --accent: #b3abff; --gold: #f3c556; --amber: #463a17;
    ${COLOURS.map(({ onDark }, i) => `--c${i}: ${onDark};`).join(" ")}
  }
}
/* Browsers print no backgrounds unless told to, and tiles, bars and tokens are backgrounds. */
@media print { :root { --page: #fff; color-scheme: light; print-color-adjust: exact; } }
${COLOURS.map((_, i) => `.c${i} { --c: var(--c${i}); }`).join("\n")}
* { box-sizing: border-box; margin: 0; min-width: 0; }
[hidden] { display: none !important; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
body {
  max-width: 1280px; margin: auto; padding: clamp(10px, 2.2vw, 24px);
  background: var(--page); color: var(--ink); overflow-wrap: anywhere;
  font: 15px/1.45 system-ui, "Segoe UI", Helvetica, Arial, sans-serif;
  font-variant-numeric: tabular-nums;
}
h1 { font-size: clamp(22px, 3vw, 28px); line-height: 1.2; letter-spacing: -.02em; }
h1 small { display: inline-block; font-size: inherit; font-weight: 400; color: var(--soft); }
h2 { font-size: 15px; }
h3 { font-size: 13px; }
ul, ol { padding: 0; list-style: none; }
code, kbd { font: 13px/1.5 ui-monospace, Menlo, Consolas, monospace; }
summary { cursor: pointer; color: var(--soft); font-size: 13px; padding: 4px 0; }
footer { margin-top: 24px; font-size: 13px; color: var(--soft); }
.title { margin-bottom: 12px; }
.title p, .note { color: var(--soft); }
.note { font-size: 13px; }
.card {
  padding: 12px 14px; border: 1px solid var(--line); border-radius: 12px; background: var(--card);
}
.card > header {
  display: flex; flex-wrap: wrap; gap: 2px 16px; align-items: center;
  justify-content: space-between; margin-bottom: 10px;
}
.card > header p { font-size: 13px; color: var(--soft); }
.legend { display: flex; flex-wrap: wrap; gap: 2px 14px; font-size: 13px; color: var(--soft); }
.legend li { display: flex; gap: 5px; align-items: center; }
.facts { display: flex; flex-wrap: wrap; gap: 6px; font-size: 13px; }
.facts > div {
  display: flex; gap: 6px; padding: 2px 9px; border-radius: 6px; background: var(--well);
}
.facts dt { flex: none; color: var(--soft); }
.facts dd { font-weight: 600; }
.pills { display: flex; flex-wrap: wrap; gap: 6px; }
.pills > * {
  padding: 5px 14px; border: 1px solid var(--line); border-radius: 99px; cursor: pointer;
  background: var(--card); color: inherit; font: inherit; font-size: 14px; text-decoration: none;
}
.pills > :hover { border-color: var(--accent); }
.save {
  display: flex; gap: 2px; align-items: center; justify-content: end;
  font-size: 12px; color: var(--soft);
}
.save button {
  min-height: 24px; padding: 0 5px; border: 0; border-radius: 6px; background: none;
  color: var(--accent); font: inherit; font-weight: 600; cursor: pointer;
}
.save button:hover { background: var(--well); }
@media print, (scripting: none) { .save { display: none; } }
.scroller { overflow: auto; }
/* A phone shows no scroll bar, so a shadow at a box's edge says that it holds more. */
.scroller { animation: more-across linear; animation-timeline: scroll(self x); }
.scrolls-down { overflow: auto; animation: more-down linear; animation-timeline: scroll(self); }
@keyframes more-across { 0%, 90% { box-shadow: inset -9px 0 7px -8px var(--wall); } }
@keyframes more-down { 0%, 90% { box-shadow: inset 0 -9px 7px -8px var(--wall); } }
`;
