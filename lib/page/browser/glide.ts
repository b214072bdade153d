import type { PageElement, PageWindow } from "./dom.ts";

/** Notes where the pieces are, and returns what slides them from there once they are drawn anew. */
export function prepareGlide(
  section: PageElement,
  { page, tickMs }: { page: Pick<PageWindow, "matchMedia">; tickMs: number },
): (() => void) | undefined {
  const duration = Math.min(350, 0.8 * tickMs);
  if (duration < 50 || page.matchMedia("(prefers-reduced-motion)").matches) return;
  const locate = (): { piece: PageElement; x: number; y: number }[] =>
    [...section.querySelectorAll("[data-key]")].map((piece) => {
      const { x, y } = piece.getBoundingClientRect();
      return { piece, x, y };
    });
  const origins = new Map(locate().map((origin) => [origin.piece.dataset.key, origin]));
  return () => {
    for (const { piece, x, y } of locate()) {
      const origin = origins.get(piece.dataset.key);
      if (origin === undefined || origin.x === x && origin.y === y) continue;
      const transform = [`translate(${origin.x - x}px, ${origin.y - y}px)`, "none"];
      piece.animate({ transform }, { duration, easing: "ease-out" });
    }
  };
}
