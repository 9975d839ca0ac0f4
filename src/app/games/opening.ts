import { parseOptions } from '../../games/options.ts';
import { loadGame } from '../../games/registry.ts';
import { readGame } from '../../notation/pgn/read.ts';
import type { GameText } from '../../notation/pgn/split.ts';
import { validated } from '../lab/editing.ts';
import { labCodec, type Study } from '../lab/study.ts';
import { matchOf } from '../play/match.ts';
import { attempt } from '../state/attempt.ts';
import { notify } from '../state/notices.ts';
import { visit } from '../state/session.ts';
import { kept } from '../state/shelf.ts';
import { screenOf } from '../state/screen.ts';

/** A set-up with a stipulation and no moves is a problem. It opens in the solver, or in the editor if it is not yet valid. */
function problemIn({ tags: written, text }: GameText): Study | undefined {
  const tags = Object.fromEntries(Object.entries(written).map(([name, value]) => [name.toLowerCase(), value]));
  const [, help, moves] = /^(h?)#(\d+)$/.exec(tags['stipulation'] ?? '') ?? [];
  const position = tags['position'] ?? tags['fen'];
  if (!moves || !position || !/]\s*\*?$/.test(text)) return undefined;
  return attempt(() => {
    const game = loadGame(tags['variant'] ?? 'flat', parseOptions([tags['options'] ?? '']));
    const study = labCodec.read(screenOf(game), { position, goal: help ? 'helpmate' : 'mate', in: moves });
    return { ...study, tool: validated(game, study.draft!).value ? 'solve' : 'edit' } as const;
  }).value;
}

/** Opens as much of a game as can be read, and says what could not. Returns whether there was anything to open. */
export function openGameText(source: GameText): boolean {
  const problem = problemIn(source);
  const { record, faults } = problem ? { record: undefined, faults: [] } : readGame(source);
  notify(faults.length > 0 ? `${faults.join('\n')}${record ? '\nEverything else has been loaded.' : ''}` : undefined);
  if (problem) visit(kept(problem, source.tags['Event']?.replace(/^\?$/, '') || undefined));
  if (record) visit(kept(matchOf(record, screenOf(record.game).view)));
  return (problem ?? record) !== undefined;
}
