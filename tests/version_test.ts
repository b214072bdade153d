import { strict as assert } from "node:assert";
import denoJson from "../deno.json" with { type: "json" };
import { VERSION } from "../lib/version.ts";
import packageJson from "../package.json" with { type: "json" };

const TEST_PACKAGES = ["fast-check", "playwright-core"];

Deno.test("the program, deno.json and package.json name the same release", () => {
  assert.equal(denoJson.version, VERSION);
  assert.equal(packageJson.version, VERSION);
  assert.equal(packageJson.name, denoJson.name);
});

Deno.test("npm installs exactly the versions that are tested, and none of the tests' own", () => {
  const tested = Object.entries(denoJson.imports).filter(([name]) => !TEST_PACKAGES.includes(name));
  const shipped = Object.entries(packageJson.dependencies);
  assert.deepEqual(shipped.map(([name, version]) => [name, `npm:${name}@${version}`]), tested);
  for (const [, version] of shipped) assert.match(version, /^\d+\.\d+\.\d+$/);
});

Deno.test("the package is built by the Deno that runs it", () => {
  assert.ok(packageJson.scripts.prepare.includes(` deno@${packageJson.peerDependencies.deno} `));
});

Deno.test("the lock file names no registry", () => {
  assert.doesNotMatch(Deno.readTextFileSync(new URL("../deno.lock", import.meta.url)), /:\/\//);
});
