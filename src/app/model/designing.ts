import { attempt } from '../../base/attempt.ts';
import { oncePer } from '../../base/collections.ts';
import type { Design, Game } from '../../games/definition.ts';
import { designOf } from '../../games/designs/design.ts';
import { designId, parseDesignId } from '../../games/designs/id.ts';
import { findGame, loadGame } from '../../games/registry.ts';
import { whyExploreOnly } from '../../games/starting.ts';
import { nameOf } from '../../geometry/board.ts';
import { arrayOf, makeSetup, parseSetup } from '../../notation/position.ts';
import { parseCell } from '../../notation/tokens.ts';
import { checksOn } from '../../rules/inspect.ts';
import { officerKinds, PIECE_KINDS, type PieceKind } from '../../rules/pieces.ts';
import { pieceOn, playerBefore, playerName } from '../../rules/rules.ts';
import { setupOf, type Setup } from '../../rules/setup.ts';
import { validate } from '../../rules/validate.ts';
import { readChoice, writeChoice } from '../../base/params.ts';
import type { Codec, Posed } from './posed.ts';

const TOOLS = ['pieces', 'board', 'array', 'rules', 'verdict'] as const;

export type DesignTool = (typeof TOOLS)[number];

interface Compiled {
  readonly design: Design;
  /** The game of the design's board, under its rules. */
  readonly game: Game;
  /** The same with its pieces. It has neither the name nor the array, so editing those compiles nothing. */
  readonly bench: Game;
}

/** A game being devised. */
export interface Designing extends Posed, Compiled {
  readonly mode: 'design';
  readonly tool: DesignTool;
  /** The piece being tried or placed, and the cell that it is tried on, if one has been chosen. */
  readonly kind: PieceKind;
  readonly cell: number | undefined;
  /** Each army is placed by itself, even if they are mirror images. */
  readonly apart: boolean;
  /** The id of a game to set beside it. */
  readonly rival: string | undefined;
}

/** A design has an id of its own only for what a board's options cannot say. */
function load(design: Design): Game {
  const { name, board, pieces, array, options } = design;
  if (name || array || Object.values(pieces).some((piece) => piece.name)) return loadGame(designId(design));
  const moves = Object.entries(pieces).map(([kind, piece]) => [kind, piece.moves] as const);
  return loadGame(board, { ...options, ...Object.fromEntries(moves) });
}

const games = oncePer((design: Design) => load({ ...design, name: design.name.trim() }));

/** The whole game, with its name and array. */
export const gameOf = ({ design }: Pick<Designing, 'design'>): Game => games(design);

/** A design in its one spelling, with its games. Throws an `InputError` if any part of it is at fault. */
export function compiled(given: Design): Compiled {
  // Whatever is saved must be fit for an id.
  const { name, board, pieces, array, options } = parseDesignId(designId(given));
  const idle = findGame(board).options?.filter(({ starting }) => starting && array) ?? [];
  const kept = Object.entries(options).filter(([option]) => !idle.some((spec) => spec.name === option));
  const game = loadGame(board, Object.fromEntries(kept));
  const listed = PIECE_KINDS.flatMap((kind) => (pieces[kind] ? [[kind, pieces[kind]] as const] : []));
  const bare = { ...designOf(game), pieces: Object.fromEntries(listed) };
  // A move for a starting cell depends on the array.
  const bench = load(listed.some(([, { moves }]) => moves.includes('i')) ? { ...bare, array } : bare);
  return { design: { ...bare, name, array: array && makeSetup(bench, parseSetup(bench, array)) }, game, bench };
}

/** The design's own array, or its board's, or an empty board. It need not be legal. */
export const arrayIn: (screen: Designing) => Setup = oncePer(({ design, bench }) =>
  design.array ? parseSetup(bench, design.array) : (arrayOf(bench) ?? setupOf(new Map())),
);

/** A position's own fault says that the player "has just moved", which is not true of an array. */
function checkAtStart(bench: Game, { pieces, turn }: Setup): string | undefined {
  const last = playerBefore(bench, turn);
  const [check] = checksOn(bench, pieces, last);
  return check && `${playerName(bench, last)} would start in check from ${pieceOn(bench, pieces, check.from)}.`;
}

/** Why a game could not start from the array, if it could not. */
export function whyUnplayable(screen: Designing): string | undefined {
  const [{ bench }, array] = [screen, arrayIn(screen)];
  const pieces = [...array.pieces.values()];
  const lacking = bench.players.findIndex((_, side) => !pieces.some(({ player }) => player === side));
  if (pieces.length === 0) return 'There is no array yet.';
  if (lacking >= 0) return `${playerName(bench, lacking)} has no pieces.`;
  const { fault } = attempt(() => validate(bench, array));
  return whyExploreOnly(bench) ?? (fault && (checkAtStart(bench, array) ?? fault));
}

const kindIn = (game: Game, wanted: string = ''): PieceKind =>
  game.kinds.includes(wanted) ? wanted : officerKinds(game).at(-1)!;

/** The screen with another design, looked at in the same way as far as it can be. */
export function redesigned(screen: Designing, design: Design, view: Posed['view'] = screen.view): Designing {
  const made = compiled(design);
  const cell = made.game.board === screen.game.board ? screen.cell : undefined;
  return { ...screen, ...made, view, kind: kindIn(made.bench, screen.kind), cell };
}

/** Each of a design's pieces is under its letter, as its move and then its name. */
export const designCodec: Codec<Designing> = {
  read(board, params) {
    const given = designOf(board.game);
    const pieces = PIECE_KINDS.flatMap((kind) => {
      const [moves, ...words] = params[kind]?.split(' ') ?? [];
      return moves ? [[kind, { moves, name: words.join(' ') }] as const] : [];
    });
    const made = compiled({
      ...given,
      name: params['name'] ?? given.name,
      pieces: { ...given.pieces, ...Object.fromEntries(pieces) },
      array: params['position'] ?? given.array,
    });
    return {
      ...board,
      ...made,
      mode: 'design',
      tool: readChoice(params, 'tool', TOOLS),
      kind: kindIn(made.bench, params['piece']),
      cell: params['cell'] ? parseCell(made.game.board, params['cell']) : undefined,
      apart: params['mirror'] === 'off',
      rival: params['rival'],
    };
  },

  write: ({ design, bench, tool, kind, cell, apart, rival }) => ({
    name: design.name,
    ...Object.fromEntries(
      Object.entries(design.pieces).map(([letter, { moves, name }]) => [letter, name ? `${moves} ${name}` : moves]),
    ),
    position: design.array,
    tool: writeChoice(tool, TOOLS),
    piece: kind === kindIn(bench) ? undefined : kind,
    cell: cell === undefined ? undefined : nameOf(bench.board, cell),
    mirror: apart ? 'off' : undefined,
    rival,
  }),
};
