// Archives as GNU tar, bsdtar, Info-ZIP, 7-Zip and Python write them.
import assert from "node:assert/strict";
import { Budget } from "../../../lib/check/budget.ts";
import { unpack } from "../../../lib/check/archive/unpack.ts";
import { CUT, GOOD, rowsIn, statuses } from "../../check/support.ts";
import { under, writeBytes } from "../../support/archives.ts";
import { inTempFolder } from "../../support/cli.ts";

function shell(script: string, cwd: string) {
  const { success, stderr } = new Deno.Command("bash", { args: ["-ec", script], cwd }).outputSync();
  assert.ok(success, `${script}: ${new TextDecoder().decode(stderr)}`);
}

// More pieces than a gnu header and the block after it hold, and a hole at the end.
const SPARSE = `for i in $(seq 0 40); do
  printf "piece $i" | dd of=ada/core bs=1 seek=$((i * 20000)) conv=notrunc status=none
done; truncate -s 900000 ada/core`;

// Ada's logs are links to files that are not named as logs, and come after a sparse file.
const LINKS = "ln ada/a.out ada/log_1.csv; ln -s b.out ada/log_68057.csv";

const SPARSE_TARS = [
  ...["gnu", "oldgnu"].map((format) => `tar --sort=name -S --format=${format} -cf`),
  ...["0.0", "0.1", "1.0"].map((version) => `tar -S -H posix --sparse-version=${version} -cf`),
  "bsdtar -cf",
];

const TOOLS = [
  ...SPARSE_TARS,
  ...["v7", "ustar", "gnu", "posix"].map((format) => `tar --sort=name --format=${format} -cf`),
  ...["--gzip", "--bzip2", "--xz", "--zstd", "-V label", "-g snapshot"].map((flag) =>
    `tar ${flag} -cf`
  ),
  "bsdtar --format=zip -cf",
  ...["", "--symlinks", "-fz", "-0", "-Z bzip2"].map((flag) => `zip -qr ${flag}`),
  ...["Deflate", "Deflate64", "BZip2"].map((method) => `7z a -tzip -mm=${method}`),
  "python3 -m zipfile -c",
  "python3 -m tarfile -c",
];

for (const tool of TOOLS) {
  Deno.test(`a class is read as ${tool} packs it`, () =>
    inTempFolder(async (folder) => {
      const outputs = { "a.out": GOOD["log_1.csv"], "b.out": GOOD["log_68057.csv"] };
      writeBytes(folder, { ...under("ada", outputs), ...under("Zoë", CUT) });
      shell(`${SPARSE}; ${LINKS}; LC_ALL=C.UTF-8 ${tool} c.zip ada Zoë`, folder);
      assert.deepEqual(await rowsIn(folder, "/c.zip"), ["Zoë faulty no-exit", "ada clean"]);
    }));
}

for (const tool of SPARSE_TARS) {
  Deno.test(`a sparse file has its own bytes after ${tool}`, () =>
    inTempFolder(async (folder) => {
      shell(`mkdir ada; ${SPARSE}; ${tool} c.tar ada/core`, folder);
      const options = { path: "c.tar", budget: new Budget("submission"), isWanted: () => true };
      const [{ parts, read }] = await unpack(Deno.readFileSync(`${folder}/c.tar`), options);
      assert.deepEqual(parts, ["ada", "core"]);
      const content = new Uint8Array(await read!("core", options.budget));
      assert.deepEqual(content, Deno.readFileSync(`${folder}/ada/core`));
    }));
}

for (const format of ["gnu", "ustar", "posix"]) {
  Deno.test(`long names in GBK stay apart in a ${format} tar`, () =>
    inTempFolder(async (folder) => {
      writeBytes(folder, { ...under("a", GOOD), ...under("b", CUT) });
      const long = "x".repeat(90);
      const rename = `mv a ${long}$'\\xc3\\xf7'; mv b ${long}$'\\xc3\\xf8'`;
      shell(`${rename}; tar --format=${format} -cf c.tar x*`, folder);
      const rowsBy = async (nameEncoding?: string) =>
        statuses(await rowsIn(folder, "/c.tar", { nameEncoding })).map((row) => row.slice(90));
      assert.deepEqual(await rowsBy(), ["Ã÷ clean", "Ãø faulty"]);
      assert.deepEqual(await rowsBy("gbk"), ["明 clean", "螟 faulty"]);
      shell("rm -r x*", folder);
    }));
}

Deno.test("a folder on disk whose name is not UTF-8 has a row that says so", () =>
  inTempFolder(async (folder) => {
    shell("mkdir $'Zo\\xeb'", folder);
    assert.match((await rowsIn(folder)).join(), /^Zo. unreadable .* its name is not UTF-8/);
    shell("rmdir Zo*", folder);
  }));

for (const method of ["gzip", "bzip2", "xz", "zstd"]) {
  Deno.test(`a tar under ${method} may be in parts, but is unreadable if cut or damaged`, () =>
    inTempFolder(async (folder) => {
      writeBytes(folder, under("ada", GOOD));
      const parts = `(head -c 1024 t | ${method}; tail -c +1025 t | ${method}) > class/parts.tar`;
      shell(`mkdir class; tar -cf t ada; ${parts}; ${method} < t > whole`, folder);
      const whole = Deno.readFileSync(`${folder}/whole`);
      const damaged = whole.slice().fill(0xff, 9, 60);
      writeBytes(folder, { "class/cut.tar": whole.subarray(0, -20), "class/damaged.tar": damaged });
      assert.deepEqual(statuses(await rowsIn(folder, "/class")), [
        "cut.tar unreadable",
        "damaged.tar unreadable",
        "parts.tar clean",
      ]);
    }));
}

Deno.test("an xz tar that is given up half way costs the next student nothing", () =>
  inTempFolder(async (folder) => {
    writeBytes(folder, under("ada", GOOD));
    const script = `mkdir class; truncate -s 300M core; tar -c core | xz -0 > class/a.tar.xz
      tar -cJf class/b.tar.xz ada; cp class/b.tar.xz class/c.txz`;
    shell(script, folder);
    const rows = statuses(await rowsIn(folder, "/class"));
    assert.deepEqual(rows, ["a.tar.xz unreadable", "b.tar.xz clean", "c.txz clean"]);
  }));

Deno.test("what is small only while it is packed is refused at the limit", () =>
  inTempFolder(async (folder) => {
    const script = `mkdir class; truncate -s 300M log_1.csv; tar -Scf class/a.tar log_1.csv
      tar --zstd -cf class/b.tar.zst log_1.csv; zstd -qc log_1.csv > class/log_1.csv.zst`;
    shell(script, folder);
    const rows = await rowsIn(folder, "/class");
    assert.deepEqual(rows.map((row) => /unreadable .* limit of 256 MiB/.test(row)), [
      true,
      true,
      true,
    ]);
  }));
