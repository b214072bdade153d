/** The view's CSS. */
export const STYLE = `
.board {
  container-type: inline-size; position: relative; max-width: min(640px, var(--picture));
  margin: 14px auto 8px; aspect-ratio: 1; background: var(--well); outline: 1px solid var(--wall); border-radius: 2px;
}
.board .spot { --piece: clamp(18px, 88cqw / var(--size), 48px); }
.board .token { box-shadow: 0 0 0 2px var(--card); }
.board .spot { flex-wrap: wrap; justify-content: center; max-width: calc(2 * var(--piece)); }
.board .spot:has(.token + .token) { --piece: 18px; }
.board path { fill: none; stroke-linecap: round; stroke-linejoin: round; }
.ruling { stroke: var(--line); vector-effect: non-scaling-stroke; }
.items { stroke: var(--gold); stroke-width: .46; }
.board .cleared { stroke: var(--well); stroke-width: .7; }
.board .haul { stroke: var(--c); stroke-width: 1; stroke-linecap: square; opacity: .25; }
.fine .items { stroke-width: 1; }
.fine .cleared { stroke-width: 1.2; }
.steps { stroke: var(--c); stroke-width: .14; opacity: .7; }
.item { width: 10px; height: 10px; border-radius: 50%; background: var(--gold); }
.item.taken { width: 13px; height: 13px; border-radius: 0; background: var(--c0); opacity: .25; }
.scores { display: grid; grid-template-columns: auto auto 1fr minmax(3ch, auto); gap: 6px 10px; }
.scores li { display: grid; grid: auto / subgrid; grid-column: 1 / -1; align-items: center; }
.scores output { font-weight: 700; text-align: right; }
`;
