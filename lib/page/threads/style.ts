/** The CSS of the lanes, the locks, and a program's source and values. */
export const STYLE = `[data-view=threads] {
.columns:has(.source) {
  grid-template-columns: 1fr 1fr;
  .told > div { min-height: 110px; }
  @media screen and (max-width: 820px) {
    grid-template-columns: minmax(0, 1fr);
    [data-part=stage] { display: contents; }
    [data-part=stage] > * + *, .told { order: 2; }
  }
}
.source li {
  display: flex; gap: 8px; min-height: 21px; padding: 0 4px; border-radius: 4px;
  font-size: 13px; line-height: 21px;
}
.source .file { color: var(--soft); }
.source small { flex: 0 0 3ch; color: var(--soft); font-size: 12px; text-align: right; }
.source code { flex: 1; min-width: 0; white-space: pre-wrap; overflow-wrap: anywhere; }
.source span {
  display: flex; flex: 0 0 calc(var(--badges) * 20px); flex-wrap: wrap; gap: 2px;
  align-content: start; justify-content: end; max-width: 40%; padding-top: 1px; --piece: 18px;
}
.source code, .values code { padding: 0; background: none; font-size: 13px; }
.stepped { background: var(--well); box-shadow: inset 3px 0 var(--ink); }
.failed { outline: 2px solid var(--c1); outline-offset: -2px; }
.swatch.stepped { width: 18px; }
.values { display: flex; flex-wrap: wrap; gap: 2px 8px; }
.values li { padding: 1px 8px; border-radius: 4px; overflow-wrap: anywhere; }
.lane { padding: 3px 6px 4px; border-radius: 8px; }
.picture.many { height: var(--picture); }
/* One line each, so that the lanes keep their places as their text changes. */
.lane p { display: flex; gap: 0 12px; align-items: center; height: 21px; font-size: 13px; }
.lane p > * { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.lane p > .thread { display: block; flex: none; max-width: 40%; }
.lane p > span:not(.thread) { flex-shrink: 4; color: var(--soft); }
.lane .deadlocked { flex: none; }
.lane em { color: var(--c1); font-style: normal; font-weight: 600; }
.thread { display: inline-flex; gap: 5px; align-items: center; font-size: 14px; --piece: 19px; }
.strip { display: flex; height: 26px; margin-top: 1px; border-radius: 4px; background: var(--well); }
.strip i { display: grid; flex: 1 1 0; place-items: center; font-style: normal; }
.strip b {
  width: min(20px, 100%); border-radius: 4px; background: var(--c); color: var(--card);
  font-size: 12px; line-height: 18px; text-align: center; cursor: pointer;
}
.strip .now { box-shadow: inset 0 0 0 2px var(--ink); border-radius: 4px; }
.strip .later b { background: var(--card); color: var(--soft); }
.holding { background-color: color-mix(in srgb, var(--c) 30%, transparent); }
.waiting {
  background-image: repeating-linear-gradient(135deg, var(--wall) 0 1px, transparent 1px 5px);
}
.swatch { width: 18px; height: 12px; border-radius: 3px; }
:is(.strip i b, .swatch).raced {
  outline: 3px solid var(--c1); outline-offset: 1px; background: var(--ink); color: var(--card);
}
.swatch.raced { width: 8px; height: 8px; margin: 0 4px; }
.lane.stuck, tr.stuck { outline: 2px solid var(--c1); outline-offset: -2px; }
.locks {
  width: 100%; table-layout: fixed; border-collapse: collapse; font-size: 14px; text-align: left;
}
.locks :is(th, td) { padding: 4px 6px; }
.locks thead th { color: var(--soft); font-size: 13px; font-weight: 400; }
.locks .thread { margin-right: 8px; }
.cycle {
  display: flex; flex-wrap: wrap; gap: 0 6px; align-items: center; margin-top: 8px;
  font-size: 14px; font-weight: 600;
}
@media (max-width: 600px) {
  .strip i:nth-child(-n + 12), .lane .deadlocked { display: none; }
  .lane p:has(strong):has(em) > span:not(.thread) { display: none; }
  .source code { font-size: 11.5px; }
  .lane p { gap: 0 8px; }
  .lane p, .thread, .locks { font-size: 12px; }
}
@media print {
  .picture.many, .lane p { height: auto; flex-wrap: wrap; }
  .lane p > * { white-space: normal; }
}
}`;
