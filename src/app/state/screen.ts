import type { Game } from '../../games/definition.ts';
import type { Params } from './params.ts';
import type { View } from './view.ts';

/** What every mode has. */
export interface Screen {
  readonly game: Game;
  readonly view: View;
  /** Where it is saved among the user's games, if it is. */
  readonly key?: string | undefined;
}

/** How a mode keeps its own state in the address. With no params, `read` gives the mode as it first opens. */
export interface Codec<S extends Screen> {
  read(screen: Screen, params: Params): S;
  write(session: S): Params;
}
