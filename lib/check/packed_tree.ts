// An archive is a list of paths. This makes folders of it, and follows its symbolic links.
import type { Packed } from "./archive/packed.ts";

const MAX_LINKS_FOLLOWED = 16;

/** One name in an archive. It may stand for a folder, and for any number of files. */
export class PackedNode {
  readonly #parent?: PackedNode;
  /** Absent unless it is a folder. */
  children?: Map<string, PackedNode>;
  /** In the archive's order, so unpacking would leave the last. */
  readonly files: Packed[] = [];
  /** Why things may be missing from the folder, or from one below it. */
  damage?: string;
  /** Whether the name may have been read in the wrong encoding, in every path that has it. */
  isUncertain = true;

  constructor(parent?: PackedNode) {
    this.#parent = parent;
  }

  /** The top folder of an archive. */
  static treeOf(members: readonly Packed[]): PackedNode {
    const root = new PackedNode();
    root.children = new Map();
    for (const member of members) root.#add(member);
    return root;
  }

  /** Where a symbolic link in this folder leads, if that is in the archive. */
  follow(target: readonly string[], left = { links: MAX_LINKS_FOLLOWED }): PackedNode | undefined {
    if (left.links-- <= 0 || target[0] === "") return undefined;
    return target.reduce<PackedNode | undefined>((folder, part) => {
      if (folder === undefined || part === "" || part === ".") return folder;
      if (part === "..") return folder.#parent;
      const node = folder.children?.get(part);
      const onward = node?.files.at(-1)?.target;
      return onward === undefined ? node : folder.follow(onward, left);
    }, this);
  }

  #add(member: Packed): void {
    const parts = member.parts.filter((part) => !/^\.{0,2}$/.test(part));
    const node = parts.reduce((folder: PackedNode, part) => folder.#child(part, member), this);
    if (member.read !== undefined && node !== this) return void node.files.push(member);
    node.children ??= new Map();
    node.damage ??= member.damage;
  }

  #child(name: string, { damage, isUncertain }: Packed): PackedNode {
    this.damage ??= damage;
    this.children ??= new Map();
    const child = this.children.get(name) ?? new PackedNode(this);
    this.children.set(name, child);
    child.isUncertain &&= isUncertain && /\P{ASCII}/u.test(name);
    return child;
  }
}
