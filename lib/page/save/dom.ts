// The part of the DOM that saving uses. lib/page/browser/dom.ts says why it is spelt out.

/** An element, or the document. */
export interface SaveElement {
  readonly dataset: Readonly<Record<string, string | undefined>>;
  readonly childNodes: Iterable<{ readonly textContent: string }>;
  closest(selector: string): SaveElement | null;
  querySelector(selector: string): SaveElement | null;
  addEventListener(type: "click", listener: (event: { target: SaveElement }) => void): void;
}

/** A picture that is loaded from an address. */
interface Image {
  src: string;
  decode(): Promise<void>;
}

interface Canvas {
  width: number;
  height: number;
  getContext(kind: "2d"): {
    font: string;
    measureText(text: string): { width: number };
    drawImage(image: Image, x: number, y: number, width: number, height: number): void;
  };
  toBlob(callback: (blob: Blob) => void): void;
}

interface Elements {
  a: { href: string; download: string; click(): void };
  img: Image;
  canvas: Canvas;
}

/** A new element of the page that this script runs in. */
export function createElement<Tag extends keyof Elements>(tag: Tag): Elements[Tag] {
  const { document } = globalThis as unknown as {
    document: { createElement(tag: Tag): Elements[Tag] };
  };
  return document.createElement(tag);
}
