import type { Position } from '../../../rules/position.ts';
import type { Layer } from '../../../drawing/pieces.ts';
import type { Match } from '../../../match/match.ts';
import type { PastTurn } from '../../../drawing/play.ts';
import type { Show } from '../../stage/show.ts';

/** What each way of taking a turn is given. */
export interface Turn {
  readonly match: Match;
  readonly position: Position;
  /** What has just happened, and how things stand. */
  readonly story: string;
  /** Its parts: the moves just made, and how the game stands. */
  readonly recent: readonly PastTurn[];
  readonly standing: string;
  /** The parts of the stage that do not depend on how a turn is taken. */
  readonly stage: (...layers: (Layer | undefined)[]) => Omit<Show, 'handlers' | 'prompt'>;
}
