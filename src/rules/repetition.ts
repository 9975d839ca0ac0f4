import type { Position } from './position.ts';
import type { Outcome } from './rule.ts';
import { sequelDue } from './sequel.ts';

const DRAWN: Outcome = { winner: undefined, reason: 'repetition' };

const areEqual = (some: readonly number[] = [], others: readonly number[] = []): boolean =>
  some.length === others.length && some.every((value, index) => value === others[index]);

const standAlike = ({ standing: a, packed }: Position, { standing: b, packed: other }: Position): boolean =>
  a.turn === b.turn &&
  a.series === b.series &&
  a.made === b.made &&
  areEqual(packed, other) &&
  areEqual(a.castling, b.castling) &&
  areEqual(a.enPassant, b.enPassant) &&
  areEqual(a.touched, b.touched);

/** Given every position since the one that has come again first stood. */
function outcomeOfRepeating(since: readonly Position[]): Outcome {
  const { hooks, players } = since[0]!.rules;
  if (!hooks.some(({ perpetualCheck }) => perpetualCheck)) return DRAWN;
  const [winner, other] = [...players.keys()].filter((player) =>
    since.every((position) => position.standing.turn !== player || position.isInCheck()),
  );
  return winner === undefined || other !== undefined
    ? DRAWN
    : { winner, reason: 'repetition', how: 'since perpetual check loses' };
}

/** The earlier positions that may stand again, the latest first. Only a capture ends them, since some pawns can return. */
export function sinceLastCapture({ previous, packed }: Position): Position[] {
  const earlier: Position[] = [];
  for (let at = previous; at?.packed.length === packed.length; at = at.previous) earlier.push(at);
  return earlier;
}

/** The outcome if a position stands for the third time. */
export function repetitionAt(position: Position): Outcome | undefined {
  const since = [position];
  let occurrences = 1;
  for (const earlier of sinceLastCapture(position)) {
    if (standAlike(earlier, position) && ++occurrences === 3) return outcomeOfRepeating(since);
    if (!sequelDue(earlier.rules, earlier.standing)) since.push(earlier);
  }
  return undefined;
}
