import { remembered } from '../../base/collections.ts';
import { without } from '../../rules/inspect.ts';
import type { Placement } from '../../rules/pieces.ts';
import { Position, type Move } from '../../rules/position.ts';
import type { Rules } from '../../rules/rules.ts';
import { setupOf } from '../../rules/setup.ts';
import { PUPIL } from './lesson.ts';

/** A piece on its way round some stars. */
export interface Walk {
  readonly pieces: Placement;
  /** Those still to be visited. */
  readonly stars: readonly number[];
}

export const pupilToMove = (rules: Rules, pieces: Placement): Position => Position.from(rules, setupOf(pieces, PUPIL));

export const walkedOn = ({ pieces, stars }: Walk, { piece, from, to, promotion }: Move): Walk => ({
  pieces: without(pieces, from).set(to, { ...piece, kind: promotion ?? piece.kind }),
  stars: stars.filter((star) => star !== to),
});

/** The fewest moves that visit every star, if any do. A pawn's walk ends where it promotes. */
export function shortestWalk(rules: Rules, start: Walk): Move[] | undefined {
  if (start.stars.length === 0) return [];
  const [home] = [...start.pieces].find(([, { player }]) => player === PUPIL)!;
  const known = new Map<string, readonly Move[]>();
  const seen = new Set<string>();
  const queue = [{ walk: start, at: home, taken: [] as number[], moves: [] as Move[] }];
  for (const { walk, at, taken, moves } of queue) {
    for (const move of remembered(known, `${at} ${taken.join()}`, () => pupilToMove(rules, walk.pieces).moves)) {
      const left = walk.stars.filter((star) => star !== move.to);
      if (left.length === 0) return [...moves, move];
      const gone = move.victim === undefined ? taken : [...taken, move.victim].toSorted((a, b) => a - b);
      const state = `${move.to} ${gone.join()} ${left.join()}`;
      if (seen.has(state) || move.promotion) continue;
      seen.add(state);
      queue.push({ walk: walkedOn(walk, move), at: move.to, taken: gone, moves: [...moves, move] });
    }
  }
  return undefined;
}
