import type { Game } from '../../games/definition.ts';
import { showcaseOf } from '../../games/starting.ts';
import { cellNamed } from '../../geometry/board.ts';
import { makeSetup, parseSetup } from '../../notation/position.ts';
import { CASTLER_KIND, type Piece } from '../../rules/pieces.ts';
import { setupOf, type Setup } from '../../rules/setup.ts';
import { withPieces } from './editing.ts';
import { readChoice, type Params } from '../../base/params.ts';
import { readTools, writeTools, type ToolState } from '../../drawing/tools/state.ts';
import type { Codec, Posed } from './posed.ts';

export const FIRST_PIECE: Piece = { kind: CASTLER_KIND, player: 0 };

/** Any pieces on any cells, with no turns and no check. */
export interface Exploration extends Posed, ToolState {
  readonly mode: 'explore';
  /** The position that the pieces came from, whose turn and rights go on with them to another mode. */
  readonly origin: Setup;
  /** The piece that choosing a cell adds, while pieces are being added. */
  readonly adding: Piece | undefined;
  /** The table of all the boards is open. */
  readonly comparing: boolean;
}

export interface ToolProps {
  readonly exploration: Exploration;
  readonly change: (changes: Partial<Exploration>) => void;
}

const pieceWord = ({ players }: Game, { kind, player }: Piece): string => `${players[player]}-${kind}`;

function readPiece(game: Game, params: Params): Piece | undefined {
  if (!params['adding']) return undefined;
  const pieces = game.players.flatMap((_, player) => game.kinds.map((kind) => ({ kind, player })));
  const words = pieces.map((piece) => pieceWord(game, piece));
  return pieces[words.indexOf(readChoice(params, 'adding', words))];
}

export const exploreCodec: Codec<Exploration> = {
  read(board, params) {
    const { game } = board;
    const given = params['position'] ? parseSetup(game, params['position']) : undefined;
    const origin = given?.pieces.size
      ? given
      : setupOf(new Map([[cellNamed(game.board, showcaseOf(game)), FIRST_PIECE]]));
    const { pieces } = origin;
    return {
      ...board,
      mode: 'explore',
      pieces,
      origin,
      adding: readPiece(game, params),
      ...readTools(game, pieces, params),
      comparing: params['compare'] === 'on',
    };
  },

  write(exploration) {
    const { game, pieces, origin, adding, comparing } = exploration;
    return {
      compare: comparing ? 'on' : undefined,
      position: makeSetup(game, withPieces(game, origin, pieces)).replace(`; turn: ${game.players[0]}`, ''),
      adding: adding && pieceWord(game, adding),
      ...writeTools(exploration),
    };
  },
};
