// What an archive holds, as entries.
import type { Words } from "../engine/names.ts";
import { printable } from "../engine/text.ts";
import { pathIn } from "../io/paths.ts";
import { type LineReader, linesIn } from "../input/line_reader.ts";
import type { Packed } from "./archive/packed.ts";
import type { Bytes } from "../io/bytes.ts";
import type { Budget } from "./budget.ts";
import type { Entry, EntryOptions, Named } from "./entries.ts";
import { isArchive, isLitter, isNamedCompressed, mayBeLog } from "./file_names.ts";
import { PackedNode } from "./packed_tree.ts";

/** Where a folder of an archive is, and who has paid for the archive's list. */
interface Place extends EntryOptions {
  readonly path: string;
  readonly paidBy: Budget;
}

/** The entry for a file's bytes. Its name says whether it is an archive, or compressed. */
export function entryOfBytes(
  read: (budget: Budget) => Bytes | Promise<Bytes>,
  { nameEncoding, ...named }: Named & EntryOptions,
): Entry {
  const { name, path } = named;
  const isWanted = (name: string): boolean => mayBeLog(name) || isArchive(name);
  const list = async (budget: Budget): Promise<Entry[]> => {
    const { unpack } = await import("./archive/unpack.ts");
    const members = await unpack(await read(budget), { path, budget, nameEncoding, isWanted });
    return listFolder(PackedNode.treeOf(members), { path, nameEncoding, paidBy: budget });
  };
  const open = async (budget: Budget): Promise<LineReader> => {
    const bytes = await read(budget);
    if (!isNamedCompressed(name)) return linesIn(bytes, path);
    const { decompress } = await import("./archive/unpack.ts");
    return linesIn(await decompress(bytes, { path, budget }), path);
  };
  return isArchive(name) ? { ...named, kind: "archive", list } : { ...named, kind: "file", open };
}

function listFolder(folder: PackedNode, place: Place): Entry[] {
  const names = [...folder.children!.keys()].filter((name) => !isLitter(name)).sort();
  const entries = names.flatMap((name) => entriesNamed(name, { ...place, folder }));
  if (folder.damage === undefined) return entries;
  return [...entries, { kind: "lost", name: "", path: place.path, problem: folder.damage }];
}

// Of files that share a name, unpacking would leave the last. The others get names of their own.
function entriesNamed(name: string, place: Place & { folder: PackedNode }): Entry[] {
  const node = place.folder.children!.get(name)!;
  const path = pathIn(place.path, name);
  const versions = distinct(node.files);
  const count = node.files.length + Number(node.children !== undefined);
  const note = notesOn(node, {
    path,
    count,
    hasCopies: versions.length + Number(!!node.children) > 1,
  });
  const last = node.children ? undefined : versions.pop();
  const copies = versions.map((file, at) => {
    const copy = name.replace(/(?<=.)(?=\.)|$/s, ` (copy ${at + 1})`);
    return fileOrLink(file, {
      ...place,
      named: { name: copy, path: pathIn(place.path, copy), note },
    });
  });
  const named = { name, path, note };
  if (last !== undefined) return [fileOrLink(last, { ...place, named }), ...copies];
  return [folderEntry(node, { ...place, named, kind: "folder" }), ...copies];
}

// The last of each content, in the archive's order.
function distinct(files: readonly Packed[]): Packed[] {
  const keyOf = (file: Packed): unknown => file.checksum ?? file.target?.join("/") ?? file.read;
  return [...new Map(files.toReversed().map((file) => [keyOf(file), file])).values()].reverse();
}

function notesOn(
  { isUncertain }: PackedNode,
  { path, count, hasCopies }: { path: string; count: number; hasCopies: boolean },
): Words | undefined {
  const notes: string[] = [];
  if (count > 1) {
    const how = hasCopies ? "and each copy was checked" : "with the same content";
    notes.push(`${path} is in the archive ${count === 2 ? "twice" : `${count} times`}, ${how}`);
  }
  if (!isUncertain) return notes.length > 0 ? printable(notes.join("; ")) : undefined;
  notes.push(`the name of ${path} is not UTF-8, and if it looks wrong`);
  return (names) => `${printable(notes.join("; "))}, give ${names.of("nameEncoding")}`;
}

function fileOrLink(
  file: Packed,
  { folder, named, ...place }: Place & { folder: PackedNode; named: Named },
): Entry {
  const target = file.target && folder.follow(file.target);
  if (target?.children) return folderEntry(target, { ...place, named, kind: "link" });
  const { read } = target?.files.at(-1) ?? file;
  const { nameEncoding } = place;
  return entryOfBytes((budget) => read!(named.path, budget), { ...named, nameEncoding });
}

function folderEntry(
  node: PackedNode,
  { named, kind, nameEncoding, paidBy }: Place & { named: Named; kind: "folder" | "link" },
): Entry {
  const list = (budget: Budget): Entry[] => {
    const entries = listFolder(node, { path: named.path, nameEncoding, paidBy });
    if (budget !== paidBy) budget.spend(named.path, { entries: entries.length });
    return entries;
  };
  return { ...named, kind, identity: () => node, list };
}
