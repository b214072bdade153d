// What check and report hold logs against.
import { EVENT_CODES } from "../check/events/replay_log.ts";
import type { CheckOptions } from "../check/verdict.ts";
import { InputError } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import { Match } from "../engine/match.ts";
import type { Names } from "../engine/names.ts";
import { resolveRules } from "../engine/rules.ts";
import { quote, suggestion } from "../engine/text.ts";
import type { Catalog } from "../games/catalog.ts";
import type { AuditRequest } from "../options/results.ts";
import { loadSources, type Request } from "./prepare.ts";

/** The game that offers classic logs, whose rules they are held to. */
export function classicGame({ games }: Catalog): Game {
  return games.find(({ loadClassic }) => loadClassic !== undefined)!;
}

/** Resolves a request that has been checked. Its verdicts will speak in these names. */
export async function resolveAudit(
  request: Request & AuditRequest,
  names: Names,
): Promise<CheckOptions> {
  const { catalog } = await loadSources(request.plugins);
  const game = classicGame(catalog);
  const classic = await game.loadClassic!();
  return {
    catalog,
    classic,
    names,
    ignored: checkIgnored(request, [...new Set([...classic.codes, ...EVENT_CODES])].sort()),
    nameEncoding: checkNameEncoding(request),
    match: new Match(game, resolveRules(game, request.rules)),
    isLastGame: request.lastGame ?? false,
  };
}

function checkIgnored({ ignore = [] }: AuditRequest, known: readonly string[]): readonly string[] {
  for (const code of ignore) {
    if (known.includes(code)) continue;
    throw new InputError((names) =>
      `${names.of("ignore")} knows no code ${quote(code)}. ${suggestion(String(code), known)}`
    );
  }
  return ignore;
}

function checkNameEncoding({ nameEncoding: label }: AuditRequest): string | undefined {
  try {
    return label && new TextDecoder(label).encoding;
  } catch {
    const examples = "gbk, big5, shift_jis, euc-kr, ibm866 or windows-1252";
    throw new InputError((names) =>
      `${names.of("nameEncoding")} knows no ${quote(label)}. Give one such as ${examples}.`
    );
  }
}
