import { attempt } from '../../base/attempt.ts';
import { InputError } from '../../base/errors.ts';
import { capitalised, listed, quoted } from '../../base/words.ts';
import type { Game, Options } from '../../games/definition.ts';
import { optionsOf, parseOptions, valueOf } from '../../games/options.ts';
import { parsePieces } from '../../games/pieces.ts';
import { findGame, makeGame } from '../../games/registry.ts';
import { fileLetter, nameOf } from '../../geometry/board.ts';
import { gridOf } from '../../geometry/boards/squares.ts';
import { kindOfLetter } from '../../notation/fen.ts';
import { parsePiece } from '../../notation/position.ts';
import { parseCell, parseCells } from '../../notation/tokens.ts';
import { without } from '../../rules/inspect.ts';
import type { Piece, PieceKind, Placement } from '../../rules/pieces.ts';
import { pieceName } from '../../rules/rules.ts';
import { possibleCastlings, type Setup } from '../../rules/setup.ts';
import { playerName, validate } from '../../rules/validate.ts';
import { makeStipulation, parseStipulation } from '../solver/stipulation.ts';
import { restipulated, withTurn, type Diagram } from './diagram.ts';

/** A diagram after a change, and the change as it is printed under one. */
type Changed = readonly [diagram: Diagram, label: string];

export interface Change {
  /** It takes as many words after its name as this has. */
  readonly example: readonly string[];
  readonly make: (diagram: Diagram, ...words: string[]) => Changed;
}

/** As the move of a piece, it takes the piece out of the game. */
export const NO_PIECE = 'none';

function refuse(message: string): never {
  throw new InputError('bad-argument', message);
}

/** Castling is allowed wherever it has become possible, as problemists have it. En passant stays if it still can. */
function withPieces(diagram: Diagram, pieces: Placement, game: Game = diagram.game): Diagram {
  const { game: was, setup: old } = diagram;
  const homes = (rules: Game, placed: Placement): number[] =>
    possibleCastlings(rules, placed).map(({ rook }) => rook[0]!);
  const forfeited = homes(was, old.pieces).flatMap((rook) =>
    old.castling.includes(rook) ? [] : nameOf(was.board, rook),
  );
  const setup: Setup = {
    ...old,
    pieces,
    castling: homes(game, pieces).filter((rook) => !forfeited.includes(nameOf(game.board, rook).replace(/:1$/, ''))),
    enPassant: old.enPassant.flatMap((cell) => namesake(was, game, cell) ?? []),
  };
  const keepsEnPassant = !attempt(() => validate(game, setup)).fault;
  return { ...diagram, game, setup: keepsEnPassant ? setup : { ...setup, enPassant: [] } };
}

/** The cell of the same name on another board. The lowest level of a stack stands for a board with none. */
function namesake(from: Game, { board }: Game, cell: number): number | undefined {
  const name = nameOf(from.board, cell);
  const found = board.find(name) ?? board.find(`${name}:1`) ?? board.find(name.replace(/:1$/, ''));
  return found && found.index < board.cells.length ? found.index : undefined;
}

function standing({ game, setup }: Diagram, name: string): { cell: number; piece: Piece; label: string } {
  const cell = parseCell(game.board, name);
  const piece = setup.pieces.get(cell) ?? refuse(`There is no piece on ${nameOf(game.board, cell)}.`);
  return { cell, piece, label: `${piece.kind}${nameOf(game.board, cell)}` };
}

const kindFrom = (game: Game, letter: string): PieceKind =>
  kindOfLetter(game, letter) ?? refuse(`Unknown piece ${quoted(letter)}: the pieces are ${listed(game.kinds)}.`);

function playerFrom({ players }: Game, word: string): number {
  const player = players.findIndex((name) => name.startsWith(word.toLowerCase()));
  return player < 0 ? refuse(`A side is ${listed(players, 'or')}, not ${quoted(word)}.`) : player;
}

const repainted = (diagram: Diagram, paint: (piece: Piece) => Piece): Diagram =>
  withPieces(diagram, new Map([...diagram.setup.pieces].map(([cell, piece]) => [cell, paint(piece)])));

type Square = readonly [file: number, rank: number];

function squareOf({ board }: Game, cell: number): Square {
  const { file, rank, name } = board.cells[cell]!;
  if (!file || !rank || board.cells.some((other) => other.file && other.sides !== 4))
    return refuse(`Only files and ranks of squares can be turned, mirrored or shifted, and ${name} is not among such.`);
  return [file.charCodeAt(0) - fileLetter(0).charCodeAt(0), rank - 1];
}

/** Every piece moved alike. `last` is the square in the far corner. */
function displaced(diagram: Diagram, move: (square: Square, last: Square) => Square): Diagram {
  const { game, setup } = diagram;
  const { files, ranks } = gridOf(game.board);
  const pieces = [...setup.pieces].map(([cell, piece]): [number, Piece] => {
    const { name, level } = game.board.cells[cell]!;
    const [file, rank] = move(squareOf(game, cell), [files - 1, ranks - 1]);
    if (file < 0 || file >= files || rank < 0 || rank >= ranks) refuse(`The piece on ${name} would leave the board.`);
    return [parseCell(game.board, `${fileLetter(file)}${rank + 1}${level ? `:${level}` : ''}`), piece];
  });
  return withPieces(diagram, new Map(pieces));
}

type Symmetry = (square: Square, last: Square) => Square;

/** By the degrees to the left. */
const ROTATIONS: Readonly<Record<string, Symmetry>> = {
  90: ([x, y], [right]) => [right - y, x],
  180: ([x, y], [right, top]) => [right - x, top - y],
  270: ([x, y], [, top]) => [y, top - x],
};

const REFLECTIONS: readonly Symmetry[] = [
  ([x, y], [right]) => [right - x, y],
  ([x, y], [, top]) => [x, top - y],
  ([x, y]) => [y, x],
  ([x, y], [right, top]) => [top - y, right - x],
];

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

/** The ways in which a twin may differ, by the word that names each. Those that Popeye has are named as it names them. */
export const CHANGES: Readonly<Record<string, Change>> = {
  move: {
    example: ['a1', 'b2'],
    make(diagram, from, to) {
      const { cell, piece, label } = standing(diagram, from);
      const target = parseCell(diagram.game.board, to);
      const pieces = without(diagram.setup.pieces, cell).set(target, piece);
      return [withPieces(diagram, pieces), `${label}→${nameOf(diagram.game.board, target)}`];
    },
  },
  exchange: {
    example: ['a1', 'b2'],
    make(diagram, first, second) {
      const [a, b] = [standing(diagram, first), standing(diagram, second)];
      const pieces = new Map(diagram.setup.pieces).set(a.cell, b.piece).set(b.cell, a.piece);
      return [withPieces(diagram, pieces), `${a.label}↔${b.label}`];
    },
  },
  remove: {
    example: ['a1'],
    make(diagram, names) {
      const { game, setup } = diagram;
      const gone = parseCells(game.board, names).map((cell) => standing(diagram, nameOf(game.board, cell)));
      const pieces = gone.reduce<Placement>((left, { cell }) => without(left, cell), setup.pieces);
      return [withPieces(diagram, pieces), `without ${listed(gone.map(({ label }) => label))}`];
    },
  },
  add: {
    example: ['white', 'Nb3'],
    make(diagram, side, word) {
      const { game, setup } = diagram;
      const [player, { kind, cells }] = [playerFrom(game, side), parsePiece(game, word)];
      const pieces = new Map([...setup.pieces, ...cells.map((cell) => [cell, { kind, player }] as const)]);
      const labels = cells.map((cell) => `${kind}${nameOf(game.board, cell)}`);
      return [withPieces(diagram, pieces), `with ${game.players[player]} ${listed(labels)}`];
    },
  },
  change: {
    example: ['a1', 'S'],
    make(diagram, name, letter) {
      const [{ cell, piece, label }, kind] = [standing(diagram, name), kindFrom(diagram.game, letter)];
      const pieces = new Map(diagram.setup.pieces).set(cell, { ...piece, kind });
      return [withPieces(diagram, pieces), `${pieceName(diagram.game, kind)} for ${label}`];
    },
  },
  substitute: {
    example: ['r', 'b'],
    make(diagram, ...letters) {
      const [old, kind] = letters.map((letter) => kindFrom(diagram.game, letter)) as [PieceKind, PieceKind];
      const changed = repainted(diagram, (piece) => (piece.kind === old ? { ...piece, kind } : piece));
      return [changed, `${pieceName(diagram.game, kind)} for each ${pieceName(diagram.game, old)}`];
    },
  },
  rotate: {
    example: ['180'],
    make(diagram, degrees) {
      if (!Object.hasOwn(ROTATIONS, degrees))
        refuse(`A position is rotated by ${listed(Object.keys(ROTATIONS), 'or')} degrees, not ${quoted(degrees)}.`);
      return [displaced(diagram, ROTATIONS[degrees]!), `turned ${degrees}° to the left`];
    },
  },
  mirror: {
    example: ['a1', 'h1'],
    make(diagram, ...names) {
      const { game } = diagram;
      const { files, ranks } = gridOf(game.board);
      const [from, to] = names.map((name) => squareOf(game, parseCell(game.board, name))) as [Square, Square];
      const reflection =
        REFLECTIONS.find(
          (one) => one(from, [files - 1, ranks - 1]).join() === to.join() && from.join() !== to.join(),
        ) ?? refuse(`No mirror of the board takes ${names.join(' to ')}.`);
      return [displaced(diagram, reflection), `mirrored ${names.join('↔')}`];
    },
  },
  shift: {
    example: ['a1', 'a2'],
    make(diagram, ...names) {
      const { game } = diagram;
      const [from, to] = names.map((name) => squareOf(game, parseCell(game.board, name))) as [Square, Square];
      return [displaced(diagram, ([x, y]) => [x + to[0] - from[0], y + to[1] - from[1]]), `shifted ${names.join('→')}`];
    },
  },
  polishtype: {
    example: [],
    make: (diagram) => [repainted(diagram, (piece) => ({ ...piece, player: 1 - piece.player })), 'colours exchanged'],
  },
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
