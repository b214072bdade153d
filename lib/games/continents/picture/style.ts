/** The view's CSS. */
export const STYLE = `
.ring {
  container-type: inline-size; position: relative; width: calc(100% - 28px); margin: 14px auto;
  max-width: min(640px, var(--picture)); aspect-ratio: 1;
}
.route { fill: var(--wall); }
.route circle { fill: none; stroke: var(--wall); stroke-width: .3; }
.route .full { stroke-dasharray: 1 1; }
.spokes path { stroke: var(--c); }
.ring small { font-size: 11px; color: var(--soft); }
.spot.land {
  width: var(--land); height: var(--land); align-items: center; justify-content: center;
  outline: 1px solid var(--wall); border-radius: 50%; background: var(--well);
}
/* A continent's number is outside its circle, however small that is, and so covers no player. */
.land h3 {
  left: calc(50% + var(--x) * (50% + 12px)); top: calc(50% + var(--y) * (50% + 12px));
  font-size: 12px; line-height: 16px;
}
.land div {
  display: flex; flex-wrap: wrap; gap: calc(var(--piece) / 12); justify-content: center;
  width: 76%;
}
.crowded .dragon { width: 7cqw; }
.crowded .census { font-size: 3.4cqw; }
.dragon { width: 9cqw; fill: var(--c2); filter: drop-shadow(0 0 2px var(--card)); }
.legend .dragon { width: 22px; }
.census { flex-direction: column; text-align: center; font: 700 4cqw/1.2 system-ui, sans-serif; }
.census span { color: var(--c); }
.queue { --piece: 26px; }
.queue small { margin-left: 6px; font-size: inherit; font-weight: 400; color: var(--soft); }
.queue p {
  display: flex; flex-wrap: wrap; gap: 3px; align-items: center; min-height: 26px;
  margin-top: 6px; font-size: 13px;
}
`;
