// Pages of charts, in Chromium and in Firefox. The parts share one start of each browser.
import "./charts/saving.ts";
import "./charts/printing.ts";
