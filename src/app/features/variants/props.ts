import type { Game } from '../../../games/definition.ts';
import type { Placement } from '../../../rules/pieces.ts';

export interface VariantProps {
  readonly game: Game;
  /** What the rules are for: looking at moves, which has no turns; a position; or a game, which has an array too. */
  readonly purpose: 'moves' | 'position' | 'game';
  /** The user's pieces on the board, none of which is taken off unasked. */
  readonly standing?: Placement | undefined;
  readonly onChange: (game: Game) => void;
  /** Hears whether the pieces as typed are other than those of the game, because they are at fault. */
  readonly onUnsettled?: (isUnsettled: boolean) => void;
}
