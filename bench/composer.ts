import { unique } from '../src/base/collections.ts';
import { loadGame, type CompositionInfo, type Game } from '../src/index.ts';
import type { Row } from './support.ts';

const BRIEFS: readonly (readonly [id: string, material: string, add?: number])[] = [
  ['4-6-10', 'KBNNvKP'],
  ['4-6-10', 'KRBNvKNP'],
  ['globe-1', 'KRBNvKPP'],
  ['globe-2', 'KQRNvKPP'],
  ['globe-3', 'KRBNvKP'],
  ['total', 'KQRNvKP'],
  // As the app begins: it chooses the pieces itself.
  ['4-6-10', 'KvK', 5],
  ['globe-3', 'KvK', 5],
  ['total', 'KvK', 5],
];
const WANTED = 5;
const MINUTE = 60;

/** By the solver, and not the composer's own word: one key that neither checks nor captures, and two different mates. */
function meetsTarget(game: Game, { position }: CompositionInfo): boolean {
  const { solutions, complete, short } = game.position(position).solve({ mate: 2 });
  if (!complete || short || solutions.length !== 1) return false;
  const { moves, variations } = solutions[0]!;
  const mates = variations.flatMap(({ continuations }) => (continuations.length === 1 ? continuations[0]!.san : []));
  return !/[x+#]/.test(moves[0]!) && unique(mates).length >= 2;
}

/** How soon five such two-movers are on show. */
export function* composer(): Generator<Row> {
  for (const [id, material, add] of BRIEFS) {
    const game = loadGame(id);
    const known = new Map<string, boolean>();
    const countOf = (problems: readonly CompositionInfo[]): number =>
      problems.filter((problem) => {
        if (!known.has(problem.position)) known.set(problem.position, meetsTarget(game, problem));
        return known.get(problem.position);
      }).length;
    const began = process.cpuUsage();
    const seconds = (): number => process.cpuUsage(began).user / 1e6;
    let reached = Infinity;
    // It is stopped by processor time, so that other work on the machine does not change the result.
    const problems = game.compose(material, {
      stipulation: '#2',
      add,
      seconds: 100 * MINUTE,
      onProgress(progress) {
        if (countOf(progress.problems) === WANTED) reached = Math.min(reached, seconds());
        return seconds() < MINUTE && reached === Infinity;
      },
    });
    const measured = `${countOf(problems)} in ${seconds().toFixed(1)} s, the best scoring ${problems[0]?.score ?? 0}`;
    yield [
      `Two-movers, ${id} ${material}${add ? ` and ${add} more` : ''}`,
      measured,
      `${WANTED} in ${MINUTE} s`,
      reached < MINUTE,
    ];
  }
}
