#!/usr/bin/env node
// @ts-check
// The command that npm installs: it runs the program under the Deno that npm installed beside it.
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { constants } from "node:os";
import process from "node:process";
import { fileURLToPath } from "node:url";

/** @type {readonly NodeJS.Signals[]} */
const FORWARDED_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"];

// Ctrl-C goes to the whole process group, so the program may have heard a signal already. This
// gives it time to stop before the copy comes, which could cut its last words short.
const GRACE_MS = 250;

/**
 * Deno's own executable, since the script that its package offers passes no signal on.
 *
 * @returns {string}
 */
function findDeno() {
  try {
    return createRequire(import.meta.url)("deno/install_api.cjs").runInstall();
  } catch {
    // Peer dependencies were left out, or the package has no build for this system.
    return "deno";
  }
}

/**
 * @param {string} path From this folder.
 * @returns {string}
 */
function shipped(path) {
  return fileURLToPath(new URL(path, import.meta.url));
}

const child = spawn(findDeno(), [
  "run",
  "--quiet",
  "--no-prompt",
  "-RW",
  // The project in the current folder has no say, and the dependencies are those that npm laid out.
  "--no-config",
  "--no-lock",
  "--node-modules-dir=manual",
  // With this a plug-in in any folder can import the library by name.
  `--import-map=${shipped("import_map.json")}`,
  shipped("../dist/cli.js"),
  ...process.argv.slice(2),
], { stdio: "inherit", env: { ...process.env, DENO_NO_UPDATE_CHECK: "1" } });

// Nothing here can run after `kill -9`, so a shell waits for the end of a pipe that only this process
// holds, and passes that on. Windows ends a process's children by itself.
const watcher = process.platform === "win32" || child.pid === undefined ? undefined : spawn(
  "/bin/sh",
  ["-c", `read _; kill -9 ${child.pid}`],
  { stdio: ["pipe", "ignore", "ignore"], detached: true },
).on("error", () => {});

for (const signal of FORWARDED_SIGNALS) {
  process.on(signal, () => {
    // On Windows the console tells the program itself, and `kill` would end it on the spot.
    if (process.platform !== "win32") setTimeout(() => child.kill(signal), GRACE_MS);
  });
}
child.on("error", ({ message }) => {
  console.error(`Cannot start Deno (${message}). Install it with: npm install --global deno`);
  process.exit(1);
});
child.on("exit", (status, signal) => {
  watcher?.kill("SIGKILL");
  process.exit(signal === null ? status : 128 + constants.signals[signal]);
});
