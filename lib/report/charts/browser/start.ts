// The script of a page of charts. `deno task generate` bundles it.
import type { PageWindow } from "../../../page/browser/dom.ts";
import { offerSaving } from "../../../page/save/save.ts";

offerSaving((globalThis as unknown as PageWindow).document);
