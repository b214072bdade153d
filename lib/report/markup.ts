export * from "../page/markup.ts";
