// The live page, in Chromium and Firefox. As one module, its tests share the browsers and the pages.
import "./live/watch.ts";
import "./live/ask.ts";
import "./live/keep.ts";
import "./live/play.ts";
import "./live/scheduler.ts";
import "./live/bad_input.ts";
import "./live/layout.ts";
import "./live/making.ts";
