import { InputError } from '../../base/errors.ts';
import { range } from '../../base/numbers.ts';
import type { Game } from '../../games/definition.ts';
import { plyOf, type Ply } from '../../notation/plies.ts';
import { startPosition } from '../../notation/position.ts';
import { originOf } from '../../rules/core/codes.ts';
import { kingOf } from '../../rules/inspect.ts';
import { moveWith, PASS, type Position } from '../../rules/position.ts';
import { playerName } from '../../rules/rules.ts';
import { refuseFor, whyNoProofGames, whyNoSolver } from '../requirements.ts';
import { Contest } from './contest.ts';
import { LineFinder, unlessHalted } from './lines/finder.ts';
import { finishes } from './search.ts';
import { checkStipulation, isProofGame, isResisted, victimOf, type Stipulation } from './stipulation.ts';

export const USUAL_SECONDS = 60;
export const MOST_LINES = 1000;

export interface Problem {
  readonly game: Game;
  readonly position: Position;
  readonly stipulation: Stipulation;
}

export interface Line {
  /** The moves' codes, for `playLine`. In resisted play they are the key, and then the best play on both sides. */
  readonly codes: readonly number[];
  /** In moves, as a stipulation counts them. */
  readonly length: number;
}

export interface Solutions {
  /** The shortest first. */
  readonly lines: readonly Line[];
  /** Whether every possibility was examined. */
  readonly complete: boolean;
}

export interface SearchOptions {
  /** The search gives up after this long. */
  readonly seconds?: number | undefined;
  /** It gives up on finding more solutions than this. */
  readonly most?: number | undefined;
  readonly onProgress?: ((share: number) => void) | undefined;
}

/** The position that the solutions are played from. */
export const startOf = ({ game, position, stipulation }: Problem): Position =>
  isProofGame(stipulation) ? startPosition(game) : position;

/** Throws an `InputError` that says why a problem cannot be solved, if it cannot. */
export function checkProblem(problem: Problem): void {
  const { game, stipulation } = problem;
  checkStipulation(stipulation);
  refuseFor(isProofGame(stipulation) ? whyNoProofGames(game) : whyNoSolver(game));
  const { pieces, turn } = startOf(problem).setup;
  const victim = victimOf(stipulation, turn);
  if (stipulation.goal === 'mate' && kingOf(pieces, victim) === undefined)
    throw new InputError('invalid-position', `${playerName(game, victim)} has no king to be mated.`);
}

/** Plays a solution. Within a series the other side passes, which makes no ply. */
export function playLine(start: Position, codes: readonly number[]): Ply[] {
  const plies: Ply[] = [];
  for (const code of codes) {
    const reached = plies.at(-1)?.after ?? start;
    const { pieces, turn } = reached.setup;
    const position = pieces.get(originOf(code))!.player === turn ? reached : reached.play({ code: PASS });
    plies.push(plyOf(position, moveWith(position, code)));
  }
  return plies;
}

/** The lengths that a solution may have, the shortest first. The same side makes the last move in each. */
function lengthsOf({ play, moves }: Stipulation): number[] {
  const lengths = range(Math.ceil(moves)).map((shorter) => moves - shorter);
  return lengths.filter((length) => play !== 'helpself' || length >= 1).toReversed();
}

type Collector = (line: Line) => boolean;
type Reporter = (share: number) => void;

function findKeys({ position, stipulation }: Problem, seconds: number, found: Collector, report: Reporter): void {
  const contest = new Contest(position, stipulation, seconds);
  const { search } = contest;
  const untried = new Set(search.isDead || search.mustFinish() ? [] : position.moves);
  for (const length of lengthsOf(stipulation))
    for (const [index, key] of [...untried].entries()) {
      if (length === stipulation.moves) report(index / position.moves.length);
      if (!search.standOn(position).after(key.code, () => search.isDoomed(length - 1))) continue;
      untried.delete(key);
      const play = [key, ...contest.bestPlay(position.play(key), length - 1)];
      if (!found({ codes: play.map(({ code }) => code), length })) return;
    }
}

const byCodes = (a: Line, b: Line): number =>
  a.length - b.length || (a.codes.map((code, ply) => code - b.codes[ply]!).find(Boolean) ?? 0);

function findLines(problem: Problem, seconds: number, found: Collector, report: Reporter): void {
  const { position, stipulation } = problem;
  const finder = new LineFinder({ start: startOf(problem), diagram: position, stipulation, seconds });
  const seen = new Set<string>();
  let done = 0;
  unlessHalted((halt) => {
    for (const length of lengthsOf(stipulation))
      finder.find({
        moves: length,
        shortest: seen.size === 0,
        found(codes) {
          const key = codes.join();
          if (seen.has(key)) return;
          seen.add(key);
          if (!found({ codes, length })) halt();
        },
        report(share) {
          if (length === stipulation.moves && share > done) report((done = share));
        },
      });
  });
}

/**
 * Finds every solution in the moves stipulated or fewer. The shorter come first, so that a search which is cut short
 * still has them. Repetition and the fifty-move rule are ignored.
 */
export function findSolutions(problem: Problem, options: SearchOptions = {}): Solutions {
  const { seconds = USUAL_SECONDS, most = MOST_LINES, onProgress } = options;
  checkProblem(problem);
  const lines: Line[] = [];
  const resisted = isResisted(problem.stipulation);
  const find = resisted ? findKeys : findLines;
  const inTime = finishes(() =>
    find(
      problem,
      seconds,
      (line) => lines.push(line) <= most,
      (share) => onProgress?.(share),
    ),
  );
  const kept = lines.slice(0, most);
  return { lines: resisted ? kept : kept.toSorted(byCodes), complete: inTime && lines.length <= most };
}
