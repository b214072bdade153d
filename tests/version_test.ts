import { strict as assert } from "node:assert";
import denoJson from "../deno.json" with { type: "json" };
import { LEAST_DENO, VERSION } from "../lib/version.ts";
import packageJson from "../package.json" with { type: "json" };

const DEVELOPMENT_PACKAGES = [
  "@babel/core",
  "@stryker-mutator/instrumenter",
  "assemblyscript",
  "axe-core",
  "core-js",
  "esbuild",
  "fast-check",
  "modern-tar",
  "playwright-core",
  "puppeteer-core",
];

Deno.test("the program, deno.json and package.json name the same release", () => {
  assert.equal(denoJson.version, VERSION);
  assert.equal(packageJson.version, VERSION);
  assert.equal(packageJson.name, denoJson.name);
});

Deno.test("npm installs exactly the versions that are tested, and none of the tests' own", () => {
  const tested = Object.entries(denoJson.imports).filter(([name]) =>
    !DEVELOPMENT_PACKAGES.includes(name)
  );
  const shipped = Object.entries(packageJson.dependencies);
  assert.deepEqual(shipped.map(([name, version]) => [name, `npm:${name}@${version}`]), tested);
  for (const [, version] of shipped) assert.match(version, /^\d+\.\d+\.\d+$/);
});

Deno.test("npm takes any Deno that the program takes", () => {
  assert.equal(packageJson.peerDependencies.deno, `^${LEAST_DENO}.0`);
});

Deno.test("the lock file names no registry", () => {
  assert.doesNotMatch(Deno.readTextFileSync(new URL("../deno.lock", import.meta.url)), /:\/\//);
});
