// The part of the DOM that the page's script uses. TypeScript's own "dom" library is global: one
// reference to it would change the types of every module, the workers' and users' too.

/** A key being pressed, or a click. */
export interface PageEvent
  extends Readonly<Record<`${"shift" | "alt" | "ctrl" | "meta"}Key`, boolean>> {
  readonly key: string;
  readonly target: PageElement;
  /** 0 for a click that a key made. */
  readonly detail: number;
  preventDefault(): void;
}

/** An element. `value` and `selectedIndex` are those of form controls. */
export interface PageElement
  extends Readonly<Record<`${"scroll" | "client"}${"Width" | "Height"}`, number>> {
  readonly dataset: Readonly<Record<string, string>>;
  readonly title: string;
  innerHTML: string;
  hidden: boolean;
  disabled: boolean;
  value: string;
  selectedIndex: number;
  scrollTop: number;
  scrollLeft: number;
  readonly style: { setProperty(name: string, value: string): void };
  readonly classList: { toggle(name: string, isOn: boolean): void };
  readonly length: number;
  closest(selector: string): PageElement | null;
  querySelector(selector: string): PageElement;
  querySelectorAll(selector: string): Iterable<PageElement>;
  insertAdjacentHTML(place: "beforeend", html: string): void;
  setAttribute(name: string, value: string): void;
  addEventListener(type: string, listener: (event: PageEvent) => void): void;
  getBoundingClientRect(): Record<
    "x" | "y" | "left" | "right" | "top" | "bottom" | "height",
    number
  >;
  animate(keyframes: object, options: { duration: number; easing: string }): void;
  blur(): void;
}

/** The page's global object. */
export interface PageWindow extends Pick<PageElement, "addEventListener"> {
  readonly document: PageElement & { readonly head: PageElement };
  readonly location: { readonly hash: string };
  readonly history: Record<
    "pushState" | "replaceState",
    (state: null, title: "", url: string) => void
  >;
  readonly innerHeight: number;
  readonly scrollY: number;
  scrollBy(x: number, y: number): void;
  matchMedia(query: string): { matches: boolean };
  requestAnimationFrame(callback: (nowMs: number) => void): number;
  cancelAnimationFrame(request: number): void;
}
