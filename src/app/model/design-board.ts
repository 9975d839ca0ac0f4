import { attempt } from '../../base/attempt.ts';
import { InputError } from '../../base/errors.ts';
import { counted, listed } from '../../base/words.ts';
import type { Design, Game, GameDefinition } from '../../games/definition.ts';
import { optionsOf } from '../../games/options.ts';
import { makeGame } from '../../games/registry.ts';
import { whyExploreOnly } from '../../games/starting.ts';
import { nameOf } from '../../geometry/board.ts';
import { mirrored, mirrorOf } from '../../lab/design/mirror.ts';
import { arrayOf } from '../../notation/position.ts';
import { kingOf } from '../../rules/inspect.ts';
import { isKing, type Piece, type PieceKind, type Placement } from '../../rules/pieces.ts';
import { pieceName } from '../../rules/rules.ts';
import { arrayText, isMirrored } from './design-edits.ts';
import { arrayIn, compiled, redesigned, type Designing } from './designing.ts';
import { posed } from './posed.ts';

// A design moves to another board with as much as that board has room and a meaning for.

/** Each piece goes to the cell of the same name, and a king who has none to a free cell of his side's. */
function arrayOn(game: Game, from: Designing, kinds: readonly PieceKind[]): Placement {
  const mirror = isMirrored({ ...from, apart: false }) ? mirrorOf(game).value : undefined;
  const standing = [...arrayIn(from).pieces].filter(
    ([, { kind, player }]) => kinds.includes(kind) && player < (mirror ? 1 : game.players.length),
  );
  const homesOf = ({ player }: Piece): (number | undefined)[] => {
    const { seats, half = [] } = mirrorOf(game).value ?? {};
    return [kingOf(arrayOf(game)?.pieces ?? new Map(), player), ...half.map((cell) => seats![player]![cell])];
  };
  const pieces = new Map<number, Piece>();
  const isFree = (cell: number | undefined, piece: Piece): cell is number =>
    cell !== undefined &&
    cell < game.board.cells.length &&
    !pieces.has(cell) &&
    game.mayStand(piece, cell) &&
    (mirror?.half.includes(cell) ?? true);
  const place = (piece: Piece, cells: readonly (number | undefined)[]): boolean => {
    const cell = cells.find((other) => isFree(other, piece));
    if (cell !== undefined) pieces.set(cell, piece);
    return cell !== undefined;
  };
  const homeless = standing.filter(
    ([old, piece]) => !place(piece, [game.board.find(nameOf(from.game.board, old))?.index]),
  );
  for (const [, piece] of homeless) if (isKing(piece)) place(piece, homesOf(piece));
  return (mirror && mirrored(game, pieces).value?.pieces) ?? pieces;
}

/** What each design was before its board was first changed, so that stepping through boards wears nothing away. */
const origins = new WeakMap<Design, Designing>();

export interface Moved {
  readonly screen: Designing;
  /** What had to stay behind, if anything did. */
  readonly loss: string | undefined;
}

/** Throws an `InputError` if no game can be had on the board. */
export function withBoard(screen: Designing, board: GameDefinition): Moved {
  const from = origins.get(screen.design) ?? screen;
  const plain = makeGame(board);
  const closed = whyExploreOnly(plain);
  if (closed) throw new InputError('unsupported', closed);

  let design: Design = { name: from.design.name, board: board.id, pieces: {}, options: {} };
  const lost: string[] = [];
  const keep = (what: string, part: Partial<Design>): void => {
    const { value } = attempt(() => compiled({ ...design, ...part }));
    if (value) design = value.design;
    else lost.push(what);
  };
  const arrayWith = (pieces: Design['pieces']): string | undefined =>
    from.design.array && arrayText(plain, arrayOn(plain, from, [...plain.kinds, ...Object.keys(pieces)]));

  for (const { name, label } of optionsOf(from.game.definition)) {
    const value = from.design.options[name];
    if (value) keep(`the choice of “${label}”`, { options: { ...design.options, [name]: value } });
  }
  keep('the array', { array: arrayWith({}) });
  for (const [kind, piece] of Object.entries(from.design.pieces)) {
    const pieces = { ...design.pieces, [kind]: piece };
    keep(`the ${pieceName(from.bench, kind)}’s move`, { pieces, array: arrayWith(pieces) });
  }

  const moved = redesigned(screen, from.design.board === board.id ? from.design : design, posed(plain).view);
  origins.set(moved.design, from);
  const perSide = (of: Designing): number => arrayIn(of).pieces.size / of.game.players.length;
  const fewer = from.design.array ? Math.round((perSide(from) - perSide(moved)) * plain.players.length) : 0;
  if (fewer > 0) lost.push(`${counted(fewer, 'piece')} of the array`);
  return { screen: moved, loss: lost.length > 0 ? `This board has no place for ${listed(lost)}.` : undefined };
}
