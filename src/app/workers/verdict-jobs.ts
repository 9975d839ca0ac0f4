import { remembered } from '../../base/collections.ts';
import { whyExploreOnly } from '../../games/starting.ts';
import { candidateFor, quickGame, startWith, type Candidate } from '../../lab/design/candidate.ts';
import { matingOf, matingForceOf, type Mating } from '../../lab/design/mating.ts';
import { openingOf, type Opening } from '../../lab/design/opening.ts';
import { pieceFactsOf, type PieceFacts } from '../../lab/design/piece-facts.ts';
import type { LeastForce } from '../../lab/least-force.ts';
import { forcedWinFrom, type ForcedWin } from '../../lab/playtest/forced-win.ts';
import { playGame, playtestStart, type TestGame } from '../../lab/playtest/self-play.ts';
import { whyNoTables } from '../../lab/requirements.ts';
import { isKing, type PieceKind } from '../../rules/pieces.ts';
import type { Position } from '../../rules/position.ts';
import { gameFromTicket, positionFromTicket, type GameTicket, type PositionTicket } from './ticket.ts';

export interface PieceFindings {
  readonly facts: PieceFacts;
  readonly mating?: Mating;
  /** For the king, what mates him. */
  readonly matingForce?: LeastForce;
  /** Why the tables cannot tell what it mates with. */
  readonly noTables?: string | undefined;
}

/** A worker is given one game at a time, from one or two starts. Holding them keeps their rules compiled. */
const starts = new Map<string, Position>();
const MOST_HELD = 6;

function held(request: unknown, make: () => Position): Position {
  const start = remembered(starts, JSON.stringify(request), make);
  if (starts.size > MOST_HELD) starts.delete(starts.keys().next().value!);
  return start;
}

const startOf = (ticket: PositionTicket): Position => held(ticket, () => playtestStart(positionFromTicket(ticket)));

export const VERDICT_JOBS = {
  opening: (start: PositionTicket): Opening => openingOf(startOf(start)),

  forcedWin: (start: PositionTicket): ForcedWin | null => forcedWinFrom(startOf(start)),

  testGame: ({ start, index }: { start: PositionTicket; index: number }): TestGame =>
    playGame(startOf(start), index, {}),

  candidate: ({ game, army, seed }: { game: GameTicket; army: readonly PieceKind[]; seed: number }): Candidate | null =>
    candidateFor(gameFromTicket(game), army, seed),

  quickGame: ({
    game,
    array,
    index,
    seed,
  }: {
    game: GameTicket;
    array: string;
    index: number;
    seed: number;
  }): TestGame =>
    quickGame(
      held([game, array], () => startWith(gameFromTicket(game), array)),
      index,
      seed,
    ),

  async piece(
    request: { game: GameTicket; kind: PieceKind },
    report: (soFar: PieceFindings) => void,
  ): Promise<PieceFindings> {
    const [game, { kind }] = [gameFromTicket(request.game), request];
    const known = { facts: pieceFactsOf(game, kind), noTables: whyNoTables(game) ?? whyExploreOnly(game) };
    if (known.noTables) return known;
    report(known);
    if (isKing({ kind })) return { ...known, matingForce: await matingForceOf(game) };
    return { ...known, mating: matingOf(game, kind, (mating) => report({ ...known, mating })) };
  },
};
