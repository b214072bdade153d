// A real one-node Slurm cluster on loopback, with its own configuration, state and munge socket.
import assert from "node:assert/strict";
import { lookup } from "node:dns/promises";
import { userInfo } from "node:os";
import { until } from "../../support/folder.ts";
import type { Shell } from "../../support/shell.ts";
import { exists } from "../../../lib/io/paths.ts";

/** Starts the daemons, does the work, and ends the jobs and the daemons that it started. */
export async function withSlurm(shell: Shell, work: () => Promise<void>): Promise<void> {
  const home = `${shell.folder}/slurm`;
  const host = Deno.hostname().split(".")[0];
  // The daemons listen on the address of this machine's name.
  assert.match((await lookup(host, 4)).address, /^127\./, `${host} must be a name of loopback`);
  for (const name of ["state", "spool"]) Deno.mkdirSync(`${home}/${name}`, { recursive: true });
  const key = crypto.getRandomValues(new Uint8Array(128));
  Deno.writeFileSync(`${home}/munge.key`, key, { mode: 0o600 });
  Deno.writeTextFileSync(`${home}/slurm.conf`, configuration(home, host));
  shell.env.SLURM_CONF = `${home}/slurm.conf`;

  await using daemons = new AsyncDisposableStack();
  const start = (program: string, args: string[]): void => {
    daemons.adopt(shell.spawn(program, args), async (daemon) => {
      await daemon[Symbol.asyncDispose]();
    });
  };
  const files = ["key", "pid", "seed", "log"].map((kind) => `--${kind}-file=${home}/munge.${kind}`);
  // Without --force, munged refuses a socket in a folder that only its owner may enter.
  start("munged", ["--foreground", "--force", `--socket=${home}/munge.socket`, ...files]);
  await until(() => exists(`${home}/munge.socket`));
  start("slurmctld", ["-D"]);
  start("slurmd", ["-D"]);
  await untilOutput(shell, "sinfo --noheader --format=%T", /^idle$/);
  try {
    await work();
  } finally {
    await shell.run("scancel --partition=main");
    await untilOutput(shell, "squeue --noheader", /^$/);
  }
}

/** Waits until a command's output matches, and returns it. The bound ends a test that has failed. */
export async function untilOutput(shell: Shell, script: string, pattern: RegExp): Promise<string> {
  for (const deadlineMs = Date.now() + 240_000;;) {
    const { code, stdout, stderr } = await shell.attempt(script);
    if (code === 0 && pattern.test(stdout.trim())) return stdout.trim();
    assert.ok(Date.now() < deadlineMs, `${script} never gave ${pattern}, but: ${stdout}${stderr}`);
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
}

function configuration(home: string, host: string): string {
  using first = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  using second = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const { username } = userInfo();
  return `ClusterName=lockstep
SlurmctldHost=${host}(127.0.0.1)
SlurmctldPort=${first.addr.port}
SlurmdPort=${second.addr.port}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=${username}
SlurmdUser=${username}
AuthType=auth/munge
AuthInfo=socket=${home}/munge.socket,cred_expire=5
StateSaveLocation=${home}/state
SlurmdSpoolDir=${home}/spool
SlurmctldPidFile=${home}/slurmctld.pid
SlurmdPidFile=${home}/slurmd.pid
SlurmctldLogFile=${home}/slurmctld.log
SlurmdLogFile=${home}/slurmd.log
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=1,batch_sched_delay=0
SlurmdParameters=config_overrides
NodeName=${host} NodeAddr=127.0.0.1 CPUs=2
PartitionName=main Nodes=ALL Default=YES State=UP
`;
}
