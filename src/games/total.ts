import { oncePer } from '../base/collections.ts';
import type { Board } from '../geometry/board.ts';
import { CHESSBOARD } from '../geometry/boards/squares.ts';
import { tableBoard } from '../geometry/boards/table.ts';
import { raysAlong } from '../geometry/lines.ts';
import { isKing, isPawn, type PieceType } from '../rules/pieces.ts';
import { hostile, leap, peaceful, type Route } from '../rules/routes.ts';
import type { Rule } from '../rules/rule.ts';
import type { RuleSet } from '../rules/rules.ts';
import type { GameDefinition, Options } from './definition.ts';
import { orthodoxArray, orthodoxRules } from './families/orthodox.ts';

const LEVELS = 4;
const SQUARES = CHESSBOARD.squares;

const squareOf = (cell: number): number => cell % SQUARES.length;
const levelOf = (cell: number): number => Math.floor(cell / SQUARES.length);
/** The cell of a square on the same level as `cell`. */
const levelWith = (cell: number, square: number): number => cell - squareOf(cell) + square;

/** The kernel has room for the en passant cells of so many levels, which a taller stack exceeds. */
const EN_PASSANT_LEVELS = 4;

const endsLowEnough = ({ enPassant, to }: Route): boolean => enPassant === undefined || levelOf(to) < EN_PASSANT_LEVELS;

function totalRules(board: Board, options: Options): RuleSet {
  const flat = orthodoxRules(board);
  const columns = board.columns.map((cells) => ({ cells, closed: false }));

  const allClimbs = board.cells.map(({ index }) =>
    raysAlong(columns[squareOf(index)]!, index).flatMap((ray) =>
      ray.map((to, passed) => leap(to, ray.slice(0, passed))),
    ),
  );
  const climbs = (from: number): Route[] => allClimbs[from]!;

  /** A flat route, and then each way to climb from its end. A queen's are the rook's and the bishop's over again. */
  const thenClimbing = oncePer((route: Route): Route[] => {
    if (options['total-moves'] === 'off') return [route];
    const { via, to: turn, over, enPassant } = route;
    const totals = climbs(turn).map((climb): Route => {
      const onward = [turn, ...climb.via];
      const whole = { ...route, via: via.concat(onward), to: climb.to };
      if (over) whole.over = over.concat(onward);
      if (enPassant !== undefined) whole.enPassant = levelWith(climb.to, squareOf(enPassant));
      return whole;
    });
    return [route, ...totals];
  });

  const raised = (route: Route, from: number): Route => {
    const raise = (square: number): number => levelWith(from, square);
    const { via, to, enPassant, over } = route;
    return {
      ...route,
      via: via.map(raise),
      to: raise(to),
      ...(over && { over: over.map(raise) }),
      ...(enPassant !== undefined && { enPassant: raise(enPassant) }),
    };
  };

  /** A piece climbs as it moves: to capture too, unless it is a pawn or never captures. */
  const lifted = (piece: PieceType): PieceType => {
    const climbsOne = isKing(piece) && options['king-climb'] === 'one';
    const onLevel = (from: number, player: number): readonly Route[] =>
      isPawn(piece)
        ? piece.routes(squareOf(from), player).map((route) => raised(route, from))
        : piece.routes(from, player);
    const does = (what: 'quiet' | 'captures'): boolean =>
      SQUARES.some((_, square) => piece.routes(square, 0).some((route) => route[what]));
    const asClimb =
      isPawn(piece) || !does('captures') ? peaceful : does('quiet') ? (route: Route): Route => route : hostile;
    return {
      ...piece,
      lines: piece.lines.includes(flat.movement.lines.rook[0]!) ? [...piece.lines, ...columns] : piece.lines,
      routes(from, player) {
        if (isPawn(piece) && flat.promotes(player, from)) return [];
        const routes = climbs(from).map(asClimb);
        for (const route of onLevel(from, player)) routes.push(...thenClimbing(route));
        const kept = isPawn(piece) ? routes.filter(endsLowEnough) : routes;
        return climbsOne ? kept.filter(({ to }) => Math.abs(levelOf(to) - levelOf(from)) <= 1) : kept;
      },
    };
  };

  const shadows = board.cells.map(({ index }) => board.columns[squareOf(index)]!.filter((other) => other !== index));
  const shadowRule: Rule = {
    name: 'shadows',
    shadows: { cast: (cell) => shadows[cell]!, barEntry: options['shadows'] === 'into', spare: (kind) => kind === 'N' },
  };
  const { rook, bishop } = flat.movement.lines;
  return { ...flat, lines: { rook: [...rook, ...columns], bishop }, adapt: lifted, hooks: [shadowRule] };
}

export const total: GameDefinition = {
  id: 'total',
  name: 'Total Chess',
  summary: 'Four boards in a glass stack, where pawns cast shadows.',
  credit:
    'Invented by Charles Beatty, and described in Variant Chess 49 (2005). The full published rules could not be had, so this is our reconstruction.',
  board: () => tableBoard(SQUARES, LEVELS),
  rules: totalRules,
  array: (board) => orthodoxArray(board),
  showcase: 'd4:2',
  options: [
    {
      name: 'shadows',
      label: 'Shadows stop moves',
      values: [
        { value: 'through', label: 'Through', meaning: 'A piece may end on a shadowed cell, but not pass through it.' },
        { value: 'into', label: 'Into', meaning: 'Only a knight may enter a shadowed cell at all.' },
      ],
    },
    {
      name: 'total-moves',
      label: 'Total moves',
      values: [
        { value: 'on', label: 'On', meaning: 'A flat move may go on up or down.' },
        { value: 'off', label: 'Off', meaning: 'Flat and vertical moves only.' },
      ],
    },
    {
      name: 'king-climb',
      label: 'The king climbs',
      values: [
        { value: 'any', label: 'Any height', meaning: 'The king changes level as freely as the rest.' },
        { value: 'one', label: 'One level', meaning: 'The king changes level by one at most.' },
      ],
    },
  ],
  card: [
    {
      title: 'Three kinds of move',
      origin: 'mixed',
      diagram: 'white: Bd4:2',
      text: 'Every piece has its flat move on its own level, a vertical move up or down its column, and a total move: a flat move and then a vertical one. That the king and pawns may climb any number of levels is our reading.',
    },
    {
      title: 'Shadows',
      origin: 'mixed',
      diagram: 'white: Rb4:1; black: Pe4:3',
      text: 'A pawn shadows the rest of its column, and only a knight may pass through a shadow. Our reading is that a shadow hinders both sides, and that a piece may stop in one.',
    },
    {
      title: 'The turning cell',
      origin: 'ours',
      diagram: 'white: Nd4:1; black: Be6:1',
      text: 'The cell where a total move turns must be empty, even for a knight, and a piece captures only where its move ends.',
    },
    {
      title: 'Pawn',
      describes: 'P',
      origin: 'mixed',
      diagram: 'white: Pd2:1; black: Ne3:3',
      text: 'Promotes on the eighth rank of any level. The rest is ours: it steps or captures as usual and may then change level, its vertical move alone never captures, and its own shadow does not hinder it.',
    },
    {
      title: 'Array',
      origin: 'mixed',
      text: '',
      array: 'The ordinary array stands on level 1.',
      castling: 'Castling is as usual, on level 1.',
    },
  ],
};
