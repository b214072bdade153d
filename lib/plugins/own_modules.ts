// lockstep's own modules are no part of a plug-in that imports them.
const NAME = /(^|:)@lockstep\/lockstep\b/;

// The build for Node has this module in dist/node, beside all the others.
const FOLDER = new URL("./", import.meta.url).href;
const PACKAGE_ROOT = new URL("../../", import.meta.url).href;
const OWN_MODULE = /^(mod\.[jt]s$|lib\/)/;

/** Whether an import names the library. */
export function namesLockstep(specifier: string): boolean {
  return NAME.test(specifier);
}

/** Whether a URL is that of one of lockstep's own modules. */
export function isLockstep(href: string): boolean {
  return href.startsWith(FOLDER) ||
    href.startsWith(PACKAGE_ROOT) && OWN_MODULE.test(href.slice(PACKAGE_ROOT.length));
}
