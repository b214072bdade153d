// The part of the DOM that the page's script uses. TypeScript's own "dom" library is global: one
// reference to it would change the types of every module, the workers' and users' too.

/** A key being pressed. */
export interface KeyPress {
  readonly key: string;
  readonly target: PageElement;
  readonly shiftKey: boolean;
  readonly altKey: boolean;
  readonly ctrlKey: boolean;
  readonly metaKey: boolean;
  preventDefault(): void;
}

/** An element. `value` and `selectedIndex` are those of form controls. */
export interface PageElement {
  readonly dataset: Readonly<Record<string, string>>;
  innerHTML: string;
  textContent: string;
  hidden: boolean;
  disabled: boolean;
  value: string;
  selectedIndex: number;
  readonly length: number;
  matches(selector: string): boolean;
  querySelector(selector: string): PageElement;
  querySelectorAll(selector: string): Iterable<PageElement>;
  insertAdjacentHTML(place: "beforeend", html: string): void;
  setAttribute(name: string, value: string): void;
  addEventListener(type: "click" | "input", listener: () => void): void;
  addEventListener(type: "keydown", listener: (press: KeyPress) => void): void;
  getBoundingClientRect(): { x: number; y: number };
  animate(keyframes: object, options: { duration: number; easing: string }): void;
}

/** The page's global object. */
export interface PageWindow {
  readonly document: PageElement & { readonly head: PageElement };
  matchMedia(query: string): { matches: boolean };
  requestAnimationFrame(callback: (nowMs: number) => void): number;
  cancelAnimationFrame(request: number): void;
}
