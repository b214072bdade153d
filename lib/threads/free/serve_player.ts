import { serve, type WorkerModule } from "../remote.ts";
import { type Briefing, type Linger, Player, type Stint, type Turn } from "./player.ts";

/** Answers a briefing and then stints, if this thread is that module's worker. */
export function servePlayer(module: WorkerModule, linger?: Linger): void {
  let player: Player;
  serve<Briefing | Stint, Turn[]>(module, (request) => {
    if ("lengthMs" in request) return player.play(request);
    player = new Player(request, linger);
    return [];
  });
}
