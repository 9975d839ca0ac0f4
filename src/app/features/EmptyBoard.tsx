import { homeOf } from '../../drawing/home.ts';
import { LOOK_ONLY } from '../../drawing/picture.ts';
import { compose } from '../../drawing/pieces.ts';
import type { Game } from '../../games/definition.ts';
import { useShow } from '../stage/show.ts';

/** Holds the stage while there is nothing to show on the board. */
export function EmptyBoard({ game, prompt }: { game: Game; prompt: string }): undefined {
  useShow({ picture: compose(game, new Map()), handlers: LOOK_ONLY, opening: homeOf(game, 0), prompt });
}
