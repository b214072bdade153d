// Keeps the picture and the list of key moments or findings on the screen together.
import type { PageElement, PageWindow } from "./dom.ts";

/** What is left free under the last thing that must be in view. */
const MARGIN_PX = 14;

/** Tells the CSS how much of the screen's height the picture must leave to the rest. */
export function fitPicture(section: PageElement, page: PageWindow): void {
  const [picture] = section.querySelectorAll(".picture");
  if (picture === undefined) return;
  const { bottom, height } = picture.getBoundingClientRect();
  const list = section.querySelector(".moments").getBoundingClientRect();
  // On a narrow screen the list is under the picture, and on a wide one beside it.
  const lowest = list.top >= bottom ? list.bottom : bottom;
  section.style.setProperty("--around", `${lowest + page.scrollY - height + MARGIN_PX}px`);
}

/** Scrolls the page back to the picture, if the controls or the screen's edge hide some of it. */
export function showPicture(section: PageElement, page: PageWindow): void {
  const { top } = section.querySelector(".columns").getBoundingClientRect();
  const hidden = section.querySelector("fieldset").getBoundingClientRect().bottom - top;
  if (hidden > 0) page.scrollBy(0, -hidden - MARGIN_PX);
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
