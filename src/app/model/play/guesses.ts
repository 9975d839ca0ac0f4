import * as v from 'valibot';
import type { Match } from '../../../match/match.ts';
import type { PieceKind } from '../../../rules/pieces.ts';
import { Notes, type Store } from '../store.ts';

// A player's markers are as secret as their pieces, and no part of the game, so they are in no address or document.

/** Where the other side's pieces are thought to be. */
export type Guesses = readonly (readonly [cell: number, kind: PieceKind])[];

const GUESSES = v.array(v.tuple([v.number(), v.string()]));
const MOST_KEPT = 24;

/** They are read afresh each time, since another tab may have noted its own. */
const notesIn = (store: Store): Notes<Guesses> => new Notes<Guesses>(store, 'guesses', GUESSES, MOST_KEPT);

export const keptGuesses = (store: Store, { game, thread }: Match, viewer: number | undefined): Guesses =>
  (notesIn(store).get(`${thread} ${viewer}`) ?? []).filter(
    ([cell, kind]) => game.board.cells[cell] && game.kinds.includes(kind),
  );

export const keepGuesses = (store: Store, thread: string, viewer: number | undefined, guesses: Guesses): void =>
  notesIn(store).set(`${thread} ${viewer}`, guesses.length > 0 ? guesses : undefined);

/** The guesses with a marker on a cell, or without it if that very one is there. */
export function toggled(guesses: Guesses, cell: number, kind: PieceKind): Guesses {
  const others = guesses.filter(([marked]) => marked !== cell);
  return guesses.some(([marked, guessed]) => marked === cell && guessed === kind) ? others : [...others, [cell, kind]];
}
