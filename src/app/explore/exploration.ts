import type { Game } from '../../games/definition.ts';
import { cellNamed, nameOf } from '../../geometry/board.ts';
import type { Line } from '../../geometry/lines.ts';
import { makeSetup, parseSetup } from '../../notation/position.ts';
import { parseCell } from '../../notation/tokens.ts';
import type { Placement } from '../../rules/pieces.ts';
import { setupOf } from '../../rules/setup.ts';
import { readItem } from '../state/params.ts';
import type { Codec, Screen } from '../state/screen.ts';

/** Any pieces on any cells, with no turns and no check. */
export interface Exploration extends Screen {
  readonly mode: 'explore';
  readonly pieces: Placement;
  /** The cell of the piece whose moves are shown. There always is one. */
  readonly active: number;
  /** The line picked out from the others. */
  readonly line: Line | undefined;
}

const allLines = ({ lines }: Game): Line[] => [...lines.rook, ...lines.bishop];

export const exploreCodec: Codec<Exploration> = {
  read(screen, params) {
    const { game } = screen;
    const given = params['position'] ? parseSetup(game, params['position']).pieces : undefined;
    const pieces: Placement = given?.size
      ? given
      : new Map([[cellNamed(game.board, game.definition.showcase), { kind: 'R', player: 0 }]]);
    const named = params['cell'] ? parseCell(game.board, params['cell']) : -1;
    return {
      ...screen,
      mode: 'explore',
      pieces,
      active: pieces.has(named) ? named : [...pieces.keys()][0]!,
      line: readItem(params, 'line', allLines(game)),
    };
  },
  write: ({ game, pieces, active, line }) => ({
    position: makeSetup(game, setupOf(pieces)).replace(/; turn: \w+$/, ''),
    cell: pieces.size > 1 ? nameOf(game.board, active) : undefined,
    line: line && `${allLines(game).indexOf(line) + 1}`,
  }),
};
