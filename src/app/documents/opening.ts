import { attempt } from '../../base/attempt.ts';
import { parseOptions } from '../../games/options.ts';
import { loadGame } from '../../games/registry.ts';
import { readGame } from '../../notation/pgn/read.ts';
import type { GameText } from '../../notation/pgn/split.ts';
import { validated } from '../model/editing.ts';
import { labCodec, type LabScreen } from '../model/lab-screen.ts';
import { matchOf } from '../model/match.ts';
import { posed } from '../model/posed.ts';
import { notify } from '../state/notices.ts';
import { visit } from '../state/screen.ts';
import { kept } from '../state/shelf.ts';

/** A set-up with a stipulation and no moves is a problem. It opens in the solver, or in the editor if it is not yet valid. */
function problemIn({ tags: written, text }: GameText): LabScreen | undefined {
  const tags = Object.fromEntries(Object.entries(written).map(([name, value]) => [name.toLowerCase(), value]));
  const [, help, moves] = /^(h?)#(\d+)$/.exec(tags['stipulation'] ?? '') ?? [];
  const position = tags['position'] ?? tags['fen'];
  if (!moves || !position || !/]\s*\*?$/.test(text)) return undefined;
  return attempt(() => {
    const game = loadGame(tags['variant'] ?? 'flat', parseOptions([tags['options'] ?? '']));
    const lab = labCodec.read(posed(game), { position, goal: help ? 'helpmate' : 'mate', in: moves });
    return { ...lab, tool: validated(game, lab.draft!).value ? 'solve' : 'edit' } as const;
  }).value;
}

/** Opens as much of a game as can be read, and says what could not. Returns whether there was anything to open. */
export function openGameText(source: GameText): boolean {
  const problem = problemIn(source);
  const { record, faults } = problem ? { record: undefined, faults: [] } : readGame(source);
  notify(faults.length > 0 ? `${faults.join('\n')}${record ? '\nEverything else has been loaded.' : ''}` : undefined);
  if (problem) visit(kept(problem, source.tags['Event']?.replace(/^\?$/, '') || undefined));
  if (record) visit(kept(matchOf(record, posed(record.game).view)));
  return (problem ?? record) !== undefined;
}
