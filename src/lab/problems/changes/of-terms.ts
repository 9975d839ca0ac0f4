import { capitalised } from '../../../base/words.ts';
import type { Options } from '../../../games/definition.ts';
import { optionsOf, parseOptions, valueOf } from '../../../games/options.ts';
import { parsePieces } from '../../../games/pieces.ts';
import { findGame, makeGame } from '../../../games/registry.ts';
import { nameOf } from '../../../geometry/board.ts';
import { parseCells } from '../../../notation/tokens.ts';
import type { Piece } from '../../../rules/pieces.ts';
import { pieceName, playerName } from '../../../rules/rules.ts';
import { makeStipulation, parseStipulation } from '../../solver/stipulation.ts';
import { restipulated, withTurn, type Diagram } from '../diagram.ts';
import { namesake, refuse, withPieces, type Changed, type Changes } from './change.ts';

/** As the move of a piece, it takes the piece out of the game. */
export const NO_PIECE = 'none';

function underOptions(diagram: Diagram, options: Options): Diagram {
  const game = makeGame(diagram.game.definition, options);
  const stranger = [...diagram.setup.pieces.values()].find(({ kind }) => !game.kinds.includes(kind));
  if (stranger) refuse(`The position still has a piece ${stranger.kind}.`);
  return withPieces(diagram, diagram.setup.pieces, game);
}

function onBoard(diagram: Diagram, id: string): Changed {
  const { game: was, setup } = diagram;
  const definition = findGame(id);
  // A board's own options stay behind, and the rules and pieces go along.
  const kept = Object.entries(was.options).filter(
    ([name]) => !was.definition.options?.some((own) => own.name === name),
  );
  const game = makeGame(definition, Object.fromEntries(kept));
  const pieces = [...setup.pieces].map(([cell, piece]): [number, Piece] => {
    if (!game.kinds.includes(piece.kind)) refuse(`${definition.name} has no ${pieceName(was, piece.kind)}.`);
    return [namesake(was, game, cell) ?? refuse(`${definition.name} has no cell ${nameOf(was.board, cell)}.`), piece];
  });
  return [withPieces(diagram, new Map(pieces), game), definition.name];
}

/** The changes to what is asked, and to the game that it is asked in. */
export const TERM_CHANGES: Changes = {
  duplex: {
    example: [],
    make(diagram) {
      const turn = 1 - diagram.setup.turn;
      return [{ ...diagram, setup: withTurn(diagram.setup, turn) }, `${playerName(diagram.game, turn)} begins`];
    },
  },
  nocastling: {
    example: ['h1'],
    make(diagram, names) {
      const { game, setup } = diagram;
      const barred = parseCells(game.board, names);
      const castling = setup.castling.filter((rook) => !barred.includes(rook));
      return [{ ...diagram, setup: { ...setup, castling } }, `no castling with ${names}`];
    },
  },
  stipulation: {
    example: ['h#3'],
    make(diagram, text) {
      const stipulation = parseStipulation(text);
      const setup = restipulated(diagram.setup, diagram.stipulation, stipulation);
      return [{ ...diagram, setup, stipulation }, makeStipulation(stipulation)];
    },
  },
  board: { example: ['cylinder'], make: onBoard },
  option: {
    example: ['NAME=VALUE'],
    make(diagram, setting) {
      const chosen = parseOptions([setting]);
      const changed = underOptions(diagram, { ...diagram.game.options, ...chosen });
      const spec = optionsOf(changed.game.definition).find(({ name }) => Object.hasOwn(chosen, name));
      const label = spec?.values.find(({ value }) => value === valueOf(changed.game, spec))!.label;
      return [changed, spec ? `${capitalised(spec.label)}: ${label!.toLowerCase()}` : setting];
    },
  },
  piece: {
    example: ['G=gQ'],
    make(diagram, setting) {
      const options = Object.entries({ ...diagram.game.options, ...parsePieces([setting]) });
      const changed = underOptions(diagram, Object.fromEntries(options.filter(([, move]) => move !== NO_PIECE)));
      const kind = setting[0]!.toUpperCase();
      return [changed, changed.game.kinds.includes(kind) ? `${kind} is a ${pieceName(changed.game, kind)}` : ''];
    },
  },
};
