// A plug-in's rewritten modules are copies, under URLs of their own. So a program that imports the
// same files keeps its `Math`, and a stored result can still be played with the engine's own.
const SUFFIX = /[#_]portable$/;

/** The URL of a module's rewritten copy. */
export function portableUrl(href: string): string {
  return `${href}${href.includes("#") ? "_" : "#"}portable`;
}

/** Whether a URL is that of a rewritten copy. */
export function isPortableUrl(href: string): boolean {
  return SUFFIX.test(href);
}

/** The URL of the module itself. */
export function plainUrl(href: string): string {
  return href.replace(SUFFIX, "");
}
