export * from "../page/words.ts";
