import { minBy } from '../../base/collections.ts';
import { InputError } from '../../base/errors.ts';
import { sansOf } from '../../notation/plies.ts';
import { makeSan } from '../../notation/write-move.ts';
import { kingOf } from '../../rules/inspect.ts';
import { moveWith, type Move, type Position } from '../../rules/position.ts';
import { playerName } from '../../rules/validate.ts';
import { MateSearch } from './mate-search.ts';
import { finishes } from './search.ts';

export const MOST_MOVES = 20;
export const USUAL_SECONDS = 60;
const MOST_HELPMATES = 1000;

export interface Stipulation {
  /** In a direct mate the side to move mates. In a helpmate it begins, and is mated. */
  readonly kind: 'mate' | 'helpmate';
  readonly moves: number;
}

export interface Continuation {
  readonly san: string;
  /** Counting this move. */
  readonly mateIn: number;
}

/** A defence, and every way of going on from it in time. */
export interface Variation {
  readonly defence: string;
  /** The quickest first. */
  readonly continuations: readonly Continuation[];
  /** It needs all the moves that are left, and can be met in more than one way. */
  readonly dual: boolean;
}

export interface Solution {
  /** A line to mate: for a direct mate, the key and then the best play on both sides. */
  readonly moves: readonly string[];
  readonly mateIn: number;
  /** For a direct mate, every defence to the key. */
  readonly variations: readonly Variation[];
}

export interface Analysis {
  readonly solutions: readonly Solution[];
  /** First moves that only one defence defeats. */
  readonly tries: readonly { readonly san: string; readonly refutation: string }[];
  /** Whether every possibility was examined. */
  readonly complete: boolean;
}

function continuationsFrom(
  search: MateSearch,
  position: Position,
  within: number,
): (Continuation & { code: number })[] {
  const codes = within === 1 ? search.finishers(Infinity) : search.legalMoves();
  return codes
    .flatMap((code) => {
      const rest = search.after(code, () => search.doomedIn(within - 1));
      return rest === undefined ? [] : { code, san: makeSan(position, moveWith(position, code)), mateIn: rest + 1 };
    })
    .toSorted((a, b) => a.mateIn - b.mateIn);
}

/** The toughest defences first. */
function variationsFrom(search: MateSearch, position: Position, within: number): Variation[] {
  return position.moves
    .map((move): Variation => {
      const found = search.after(move.code, () => continuationsFrom(search, position.play(move), within));
      const continuations = found.map(({ san, mateIn }) => ({ san, mateIn }));
      return { defence: makeSan(position, move), continuations, dual: found.length > 1 && found[0]!.mateIn === within };
    })
    .toSorted(
      (a, b) =>
        (b.continuations[0]?.mateIn ?? Infinity) - (a.continuations[0]?.mateIn ?? Infinity) ||
        a.continuations.length - b.continuations.length,
    );
}

/** Best play from a position whose side to move is mated in exactly `within`. */
function mainLine(search: MateSearch, position: Position, within: number): string[] {
  if (within === 0) return [];
  const defence = minBy(position.moves, ({ code }) =>
    Number(within > 1 && search.after(code, () => search.canForceMate(within - 1))),
  )!;
  const next = position.play(defence);
  return search.after(defence.code, () => {
    const attack = next.moves.find(({ code }) => search.after(code, () => search.isDoomed(within - 1)))!;
    const rest = search.after(attack.code, () => mainLine(search, next.play(attack), within - 1));
    return [makeSan(position, defence), makeSan(next, attack), ...rest];
  });
}

function solveDirect(search: MateSearch, position: Position, moves: number, report: (share: number) => void): Analysis {
  const solutions = new Map<Move, Solution>();
  const tries: Analysis['tries'][number][] = [];

  const tryKey = (key: Move, mateIn: number): void => {
    if (search.isDoomed(mateIn - 1))
      solutions.set(key, {
        moves: [makeSan(position, key), ...mainLine(search, position.play(key), mateIn - 1)],
        mateIn,
        variations: [],
      });
  };

  const examine = (key: Move): void => {
    const after = position.play(key);
    const refutations = [];
    for (const defence of moves > 1 ? search.likeliestFirst() : []) {
      if (search.holds(defence, moves - 1) && refutations.push(defence) === 2) return;
    }
    if (refutations.length === 1) {
      tries.push({ san: makeSan(position, key), refutation: makeSan(after, moveWith(after, refutations[0]!)) });
      return;
    }
    if (!solutions.has(key)) tryKey(key, moves);
    const solution = solutions.get(key);
    if (solution) solutions.set(key, { ...solution, variations: variationsFrom(search, after, moves - 1) });
  };

  // Shorter mates come first, so that a search which runs out of time still has them.
  const complete = finishes(() => {
    for (let mateIn = 1; mateIn < moves; mateIn++)
      for (const key of position.moves) if (!solutions.has(key)) search.after(key.code, () => tryKey(key, mateIn));
    position.moves.forEach((key, index) => {
      report(index / position.moves.length);
      search.after(key.code, () => examine(key));
    });
  });
  return { solutions: [...solutions.values()], tries, complete };
}

function solveHelpmate(
  search: MateSearch,
  position: Position,
  moves: number,
  report: (share: number) => void,
): Analysis {
  const lines: number[][] = [];

  /**
   * The side to be mated is to move. Collects the mates in exactly `left` more moves each, and says
   * whether there is any in that many or fewer.
   */
  const explore = (line: readonly number[], left: number): boolean => {
    if (search.isKnownBarren(left)) return false;
    let found = false;
    search.legalMoves().forEach((help, index, helps) => {
      if (lines.length > MOST_HELPMATES) return;
      if (left === moves) report(index / helps.length);
      search.after(help, () => {
        const mates = search.finishers(left === 1 ? Infinity : 1);
        if (mates.length > 0) found = true;
        if (left === 1) for (const mate of mates) lines.push([...line, help, mate]);
        else
          for (const move of search.legalMoves())
            if (search.after(move, () => explore([...line, help, move], left - 1))) found = true;
      });
    });
    if (!found) search.noteBarren(left);
    return found;
  };

  // Shorter mates come first, so that no limit leaves them out in favour of padded ones.
  const finished = finishes(() => {
    for (let mateIn = 1; mateIn <= moves; mateIn++) explore([], mateIn);
  });
  const solutions = lines.slice(0, MOST_HELPMATES).map((line): Solution => ({
    moves: sansOf(
      position,
      line.map((code) => ({ code })),
    ),
    mateIn: line.length / 2,
    variations: [],
  }));
  return { solutions, tries: [], complete: finished && lines.length <= MOST_HELPMATES };
}

export interface SolveOptions {
  /** The search gives up after this long, and says that it is not complete. */
  readonly seconds?: number | undefined;
  readonly onProgress?: ((share: number) => void) | undefined;
}

/** Finds every solution in the moves stipulated or fewer. Repetition and the fifty-move rule are ignored. */
export function solve(position: Position, { kind, moves }: Stipulation, options: SolveOptions = {}): Analysis {
  if (!Number.isInteger(moves) || moves < 1 || moves > MOST_MOVES)
    throw new InputError('bad-argument', `A problem has from 1 to ${MOST_MOVES} moves, not ${moves}.`);
  const search = new MateSearch(position, options.seconds ?? USUAL_SECONDS);
  const victim = kind === 'mate' ? 1 - position.setup.turn : position.setup.turn;
  if (kingOf(position.setup.pieces, victim) === undefined)
    throw new InputError('invalid-position', `${playerName(position.rules, victim)} has no king to be mated.`);
  if (search.isDead) return { solutions: [], tries: [], complete: true };
  return (kind === 'mate' ? solveDirect : solveHelpmate)(search, position, moves, (share) =>
    options.onProgress?.(share),
  );
}

/** Every defence of a side that is to be mated within some moves. It has no time limit of its own. */
export const variationsOf = (position: Position, within: number): Variation[] =>
  variationsFrom(new MateSearch(position, Infinity), position, within);
