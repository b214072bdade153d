import type { View } from "../../drawing/view.ts";
import { offerSaving } from "../save/save.ts";
import { AddressWriter } from "./address.ts";
import { fitPicture, showCurrentItems } from "./in_view.ts";
import { unpack } from "./moments.ts";
import type { PageEvent, PageWindow } from "./dom.ts";
import { Playback } from "./playback.ts";

/** Brings a page of replays to life. `views` has each view under its folder's name. */
export async function start(page: PageWindow, views: Record<string, View>): Promise<void> {
  const sections = [...page.document.querySelectorAll("[data-timeline]")];
  const tabs = [...page.document.querySelectorAll("[data-tab]")];
  let shown = 0;
  const address = new AddressWriter(page);
  const hash = (): string => {
    const moment = { game: sections[shown].dataset.name, tick: String(playbacks[shown].tick) };
    return String(new URLSearchParams(moment));
  };
  const onPlay = (isOver: boolean): void => isOver ? address.write(hash()) : address.follow(hash());
  const choose = (chosen: number): void => {
    playbacks[shown].pause();
    shown = chosen;
    sections.forEach((section, i) => section.hidden = i !== shown);
    tabs.forEach((tab, i) => tab.setAttribute("aria-pressed", String(i === shown)));
    fitPicture(sections[shown], page);
    showCurrentItems(page.document);
  };
  const readAddress = (): void => {
    const moment = new URLSearchParams(address.read());
    choose(Math.max(0, sections.findIndex(({ dataset }) => dataset.name === moment.get("game"))));
    playbacks[shown].seek(Math.trunc(Number(moment.get("tick"))) || 0);
  };

  const timelines = await Promise.all(sections.map(({ dataset }) => unpack(dataset.timeline)));
  const playbacks = timelines.map(({ setting, moments }, i) => {
    const frames = moments.map(({ frame }) => frame as never);
    const drawing = views[sections[i].dataset.view](setting as never, frames);
    page.document.head.insertAdjacentHTML("beforeend", `<style>${drawing.style ?? ""}</style>`);
    offerSaving(sections[i], { chartNamed: (name) => drawing.charts![name]() });
    return new Playback(sections[i], { page, moments, drawing, onPlay });
  });
  readAddress();
  page.addEventListener("hashchange", readAddress);
  page.addEventListener("resize", () => fitPicture(sections[shown], page));
  tabs.forEach((tab, i) => tab.addEventListener("click", () => choose(i)));
  page.addEventListener("keydown", (press) => isTaken(press) || playbacks[shown].press(press));
  // What was clicked would keep the focus, and with it the space bar.
  page.addEventListener("click", ({ target, detail }) => {
    if (detail > 0) target.closest("button, summary")?.blur();
  });
  // The address is exact after each gesture, and when the reader turns to the address bar.
  for (const type of ["click", "keyup", "change", "blur"]) {
    page.addEventListener(type, () => address.write(hash()));
  }
}

/** Whether the browser, or whatever has the focus, has a use for a key. */
function isTaken({ key, target, altKey, ctrlKey, metaKey }: PageEvent): boolean {
  if (altKey || ctrlKey || metaKey) return true;
  if (key === " ") {
    return target.closest("button:not([aria-pressed=true]), select, summary") !== null;
  }
  const scrolls = key.startsWith("Arrow")
    ? target.scrollWidth > target.clientWidth
    : target.scrollHeight > target.clientHeight;
  return /^(Arrow|Home|End)/.test(key) &&
    target.closest(scrolls ? "select, [tabindex]" : "select") !== null;
}
