/** The view's CSS. */
export const STYLE = `
.world { container-type: inline-size; }
.world:has(.tag) { padding: 14px; --inset: 28px; }
.space {
  position: relative; width: min(100%, (var(--picture) - var(--inset, 0px)) * var(--shape)); margin: auto;
  aspect-ratio: var(--shape); background: var(--well);
}
.cells path { stroke: var(--c); stroke-width: 1; shape-rendering: crispEdges; }
.faint { opacity: .35; }
.links { stroke: var(--wall); vector-effect: non-scaling-stroke; }
.points path { fill: var(--c); stroke: var(--card); paint-order: stroke; }
.sign { width: 17px; fill: var(--c); }
.swatch, .ramp { width: 13px; height: 13px; border: 1px solid var(--line); }
.swatch { background: linear-gradient(var(--c) 0 0), var(--well); }
.card:has(.faint) .swatch { opacity: .45; }
.ramp { width: 70px; background: linear-gradient(to right, var(--well), var(--c0)); }
.tag, .tiles span {
  border: 2px solid var(--c); background: color-mix(in srgb, var(--c) 28%, var(--well));
}
.tag { padding: 0 5px; border-radius: 12px; font-size: 12px; line-height: 18px; }
.tag.aside { margin-top: 20px; }
.tiles {
  --tile: min(140px, 100cqw / var(--columns) - 3px, var(--picture) / var(--rows) - 3px);
  --c: var(--line);
  display: grid; gap: 3px; width: fit-content; margin: auto; overflow-wrap: normal;
  grid: repeat(var(--rows), auto) / repeat(var(--columns), minmax(min-content, var(--tile)));
  font-size: clamp(12px, var(--tile) * .3, 36px); font-weight: 600; line-height: 1.15;
}
.tiles span {
  display: grid; place-items: center; min-height: var(--tile); padding: 0 min(6px, var(--tile) / 20);
  border-radius: calc(var(--tile) / 10); text-align: center;
}
.tiles .word { font-size: min(1em, max(15px, var(--tile) * .14)); }
.curves { display: grid; grid: auto / repeat(auto-fit, minmax(240px, 1fr)); gap: 8px 24px; }
.curves > div { display: flex; flex-wrap: wrap; gap: 4px 8px; align-content: start; }
.curves dt + dd { font-weight: 700; }
.curves dd + dd { width: 100%; }
.curves .chart { grid-template: 64px auto / minmax(34px, auto) 1fr; }
.curves:not(:has(> :nth-child(4))) .chart { grid-template-rows: clamp(64px, 9vw, 112px) auto; }
.curves:not(:empty) + .facts:not(:empty) { margin-top: 10px; }
`;
