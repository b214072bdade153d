// Makes archives in memory. A name that ends in / is a folder.
import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { packTar } from "modern-tar";
import { gzipSync } from "node:zlib";
import { writeFiles } from "./folder.ts";

type Files = Record<string, string | Uint8Array>;

const bytesOf = (content: string | Uint8Array) =>
  typeof content === "string" ? new TextEncoder().encode(content) : content;

export async function zipOf(files: Files, options = {}): Promise<Uint8Array> {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [name, content] of Object.entries(files)) {
    await zip.add(name, name.endsWith("/") ? undefined : new Uint8ArrayReader(bytesOf(content)));
  }
  return await zip.close();
}

export function tarOf(files: Files): Promise<Uint8Array> {
  return packTar(
    Object.entries(files).map(([name, content]) => {
      const body = bytesOf(content);
      const type = name.endsWith("/") ? "directory" : "file";
      return { header: { name, type, size: body.length }, body };
    }),
  );
}

export async function tarGzOf(files: Files): Promise<Uint8Array> {
  return new Uint8Array(gzipSync(await tarOf(files)));
}

/** Writes files that need not be text. */
export function writeBytes(folder: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    writeFiles(folder, { [name]: "" });
    Deno.writeFileSync(`${folder}/${name}`, bytesOf(content));
  }
}

/** The same files in a folder. */
export function under<Content>(folder: string, files: Record<string, Content>) {
  return Object.fromEntries(Object.entries(files).map(([name, it]) => [`${folder}/${name}`, it]));
}
