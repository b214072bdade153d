// The part of the DOM that a live page uses, beyond what a replay does.
import type { PageElement, PageEvent, PageWindow } from "../../page/browser/dom.ts";
import { type Content, markup } from "../../drawing/markup.ts";

/** A key being pressed, a click, or a change of a control. */
export interface LiveEvent extends PageEvent {
  readonly target: LiveElement;
  readonly code: string;
  readonly timeStamp: number;
}

/** An element. */
export interface LiveElement extends PageElement {
  readonly dataset: Record<string, string>;
  readonly classList: { toggle(name: string, isOn: boolean): void };
  readonly isConnected: boolean;
  readonly type: string;
  textContent: string;
  checked: boolean;
  max: string;
  closest(selector: string): LiveElement | null;
  querySelector(selector: string): LiveElement;
  querySelectorAll(selector: string): Iterable<LiveElement>;
  addEventListener(type: string, listener: (event: LiveEvent) => void): void;
  scrollIntoView(): void;
  focus(options?: { preventScroll: boolean }): void;
  click(): void;
}

/** A worker that a page has started. */
export interface PageWorker {
  onmessage: (event: { data: unknown }) => void;
  onerror: (event: { message?: string; preventDefault(): void }) => void;
  postMessage(message: unknown): void;
  terminate(): void;
}

/** The page's global object. */
export interface LiveWindow extends Omit<PageWindow, "document" | "location" | "addEventListener"> {
  readonly document: LiveElement & {
    readonly activeElement: LiveElement;
    readonly body: LiveElement;
  };
  readonly location: { readonly hash: string; readonly href: string };
  readonly navigator: {
    readonly hardwareConcurrency: number;
    readonly clipboard?: { writeText(text: string): Promise<void> };
  };
  readonly Worker: new (url: string) => PageWorker;
  addEventListener: LiveElement["addEventListener"];
}

/** A page's named controls and parts. */
export class Screen {
  readonly window: LiveWindow;
  readonly root: LiveElement;
  readonly #filled = new WeakMap<LiveElement, string>();

  constructor(window: LiveWindow) {
    this.window = window;
    this.root = window.document.querySelector(".live");
  }

  /** The control with that name. */
  control(name: string): LiveElement {
    return this.root.querySelector(`[name="${name}"]`);
  }

  /** Has a button do something. */
  onClick(name: string, action: () => void): void {
    this.control(name).addEventListener("click", () => action());
  }

  /** The part with that name. */
  part(name: string): LiveElement {
    return this.window.document.querySelector(`[data-part="${name}"]`);
  }

  /** Puts text or markup into a part. */
  fill(name: string, content: Content): void {
    this.fillHtml(name, markup`${content}`.text);
  }

  /** Puts HTML into a part, unless it has just that already. */
  fillHtml(name: string, html: string): void {
    const part = this.part(name);
    if (this.#filled.get(part) !== html) part.innerHTML = html;
    this.#filled.set(part, html);
  }
}
