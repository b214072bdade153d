// Keeps the picture and the list of key moments or findings on the screen together.
import type { PageElement, PageWindow } from "./dom.ts";

/** What is left free over and under the things that must be in view. */
const MARGIN_PX = 14;

/** Tells the CSS how much of the screen's height the picture must leave to the rest. */
export function fitPicture(section: PageElement, page: PageWindow): void {
  const [picture] = section.querySelectorAll(".picture");
  if (picture === undefined) return;
  const around = bottomOf(section) + page.scrollY - picture.getBoundingClientRect().height;
  section.style.setProperty("--around", `${around}px`);
}

/** Scrolls the page as little as shows the picture under the controls, and the list with it. */
export function showPicture(section: PageElement, page: PageWindow): void {
  const { top } = section.querySelector(".columns").getBoundingClientRect();
  const spare = top - section.querySelector("fieldset").getBoundingClientRect().height - MARGIN_PX;
  page.scrollBy(0, Math.min(spare, Math.max(0, bottomOf(section) - page.innerHeight)));
}

/** How far down the screen must reach. On a narrow one the list is under the picture. */
function bottomOf(section: PageElement): number {
  const [picture] = section.querySelectorAll(".picture");
  const bottom = picture?.getBoundingClientRect().bottom ?? 0;
  const list = section.querySelector(".moments").getBoundingClientRect();
  return (list.top >= bottom ? list.bottom : bottom) + MARGIN_PX;
}

/** Scrolls each box, and never the page, to the item that is current in it. */
export function showCurrentItems(within: PageElement): void {
  for (const box of within.querySelectorAll(".scrolls-down, nav")) {
    const [item] = box.querySelectorAll("[aria-current=true], [aria-pressed=true]");
    if (item === undefined) continue;
    const outer = box.getBoundingClientRect();
    const inner = item.getBoundingClientRect();
    // If the item is larger than the box, its start is what shows.
    box.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom));
    box.scrollLeft += Math.min(inner.left - outer.left, Math.max(0, inner.right - outer.right));
  }
}
