import { unique, uniqueBy } from '../../base/collections.ts';
import { counted, listed } from '../../base/words.ts';
import { loadGame } from '../../games/registry.ts';
import { cellNamed, polygonName, type Board } from '../../geometry/board.ts';
import type { Line } from '../../geometry/lines.ts';
import { viewpointOf } from '../../geometry/viewpoint.ts';
import type { PieceKind, Placement } from '../../rules/pieces.ts';
import type { Rules } from '../../rules/rules.ts';
import { byShape, countShapes, missesOf, reachOf } from '../reach.ts';
import { yesIf, type Claim, type Example } from './claim.ts';

const shapesAlong = (board: Board, { cells }: Line): string =>
  cells.map((cell) => polygonName(board.cells[cell]!.sides)).join('-');

const alone = (kind: PieceKind, cell: number): Placement => new Map([[cell, { kind, player: 0 }]]);

const cellsWith = (board: Board, sides: number): readonly number[] =>
  byShape(board).find((group) => group.sides === sides)!.cells;

/** Every different answer that the cells of one shape give. */
const overShape = ({ board }: Rules, sides: number, answer: (cell: number) => readonly number[]): string =>
  listed(unique(cellsWith(board, sides).map((cell) => countShapes(board, answer(cell)))), 'or');

/** A rook's line for each order of shapes that a board has. */
function oneLineOfEachKind(game: string): Example[] {
  const { board, lines } = loadGame(game);
  const kinds = uniqueBy(lines.rook, (line) => shapesAlong(board, line));
  return kinds.map((line) => ({
    game,
    aspect: { line: lines.rook.indexOf(line) },
    label: kinds.length > 1 ? `${game}, ${polygonName(board.cells[line.cells[0]!]!.sides)}s` : game,
    note: `One whole rook line is picked out. Its strip reads ${shapesAlong(board, line)}, and an odd-sided cell stops it at each end.`,
  }));
}

export const GEOMETRY_CLAIMS: readonly Claim[] = [
  {
    claim: '3-4-5-4 has 30 triangles and 20 squares.',
    check() {
      const { board } = loadGame('3-4-5-4');
      return {
        holds: yesIf(cellsWith(board, 3).length === 30, cellsWith(board, 4).length === 20),
        evidence: `It has ${countShapes(board)}.`,
        examples: [
          {
            game: '3-4-5-4',
            aspect: 'shapes',
            note: `The table counts the cells of each shape, in the board’s colours: ${countShapes(board)}.`,
          },
        ],
      };
    },
  },
  {
    claim:
      'A rook goes no further than pentagon-hexagon-hexagon-pentagon on 5-6-6, and triangle-square-triangle or pentagon-square-pentagon on 3-4-5-4.',
    check() {
      const [football, rhombic] = ['5-6-6', '3-4-5-4'].map((id) => {
        const { board, lines } = loadGame(id);
        return listed(unique(lines.rook.map((line) => shapesAlong(board, line))).toSorted(), 'or');
      });
      return {
        holds: yesIf(
          football === 'pentagon-hexagon-hexagon-pentagon',
          rhombic === 'pentagon-square-pentagon or triangle-square-triangle',
        ),
        evidence: `Every rook line is ${football} on 5-6-6, and ${rhombic} on 3-4-5-4.`,
        examples: ['5-6-6', '3-4-5-4'].flatMap(oneLineOfEachKind),
      };
    },
  },
  {
    claim:
      'A rook circle on 4-6-10 has 12 cells, square-hexagon-decagon-square-decagon-hexagon twice over, and cells six steps apart are opposite.',
    check() {
      const { board, lines } = loadGame('4-6-10');
      const half = 'square-hexagon-decagon-square-decagon-hexagon';
      const fitting = lines.rook.filter(
        (line) =>
          line.closed &&
          line.cells.length === 12 &&
          `${shapesAlong(board, line)}-${shapesAlong(board, line)}`.includes(`${half}-${half}`) &&
          line.cells.every((cell, step) => board.cells[cell]!.antipode === line.cells.at(step - 6)),
      );
      return {
        holds: yesIf(fitting.length === lines.rook.length),
        evidence: `There are ${lines.rook.length} rook lines, and ${fitting.length} of them are just so.`,
        examples: [
          {
            game: '4-6-10',
            aspect: { line: 0 },
            note: 'One circle is picked out. Its strip shows the shapes in order, and each cell’s antipode is half the strip away.',
          },
        ],
      };
    },
  },
  {
    claim:
      'From in front of a square of 4-6-10, 25 cells show (13 squares, 8 hexagons, 4 decagons), 12 are edge-on (4 of each) and 25 are hidden.',
    check() {
      const game = loadGame('4-6-10');
      const [near, edgeOn, far] = (['near', 'edgeOn', 'far'] as const).map((part) =>
        overShape(game, 4, (cell) => viewpointOf(game.board, cell)[part]),
      );
      return {
        holds: yesIf(
          near === '13 squares, 8 hexagons and 4 decagons',
          edgeOn === '4 squares, 4 hexagons and 4 decagons',
          far === near,
        ),
        evidence: `From every square: ${near} show; ${edgeOn} are edge-on; ${far} are hidden.`,
        examples: [
          {
            game: '4-6-10',
            position: 'white: Ra4',
            aspect: 'pole',
            note: 'You are looking straight at a square. The table counts the cells in view, the barred ones that are edge-on, and the hidden ones.',
          },
        ],
      };
    },
  },
  {
    claim: 'A rook on a decagon commands every cell but the ten squares of its equator.',
    check() {
      const game = loadGame('4-6-10');
      const missed = (cell: number): number[] => missesOf(game, alone('R', cell), cell);
      const decagons = cellsWith(game.board, 10);
      const pole = cellNamed(game.board, 'X');
      const circle = game.lines.bishop.some(
        ({ cells }) => cells.toSorted((a, b) => a - b).join() === missed(pole).join(),
      );
      return {
        holds: yesIf(
          overShape(game, 10, missed) === '10 squares',
          decagons.every((cell) =>
            missed(cell).every((other) => viewpointOf(game.board, cell).equator.includes(other)),
          ),
        ),
        evidence: `It commands ${counted(reachOf(game, alone('R', pole), pole).length, 'cell')}, and misses ${overShape(game, 10, missed)}${circle ? ', which are one bishop’s circle' : ''}.`,
        examples: [
          {
            game: '4-6-10',
            position: 'white: Re2',
            aspect: 'misses',
            note: 'The rook is on a decagon. The ringed cells are all that it misses, and they make its equator.',
          },
        ],
      };
    },
  },
  {
    claim:
      'From a hexagon a rook commands 7 hexagons, 12 decagons and 12 squares; from a square, 5 squares, 8 hexagons and 8 decagons.',
    check() {
      const game = loadGame('4-6-10');
      const [hexagon, square] = [6, 4].map((sides) =>
        overShape(game, sides, (cell) => reachOf(game, alone('R', cell), cell)),
      );
      return {
        holds: yesIf(
          hexagon === '12 squares, 7 hexagons and 12 decagons',
          square === '5 squares, 8 hexagons and 8 decagons',
        ),
        evidence: `From every hexagon, ${hexagon}. From every square, ${square}.`,
        examples: Object.entries({ hexagon: 'e3', square: 'e1' }).map(([shape, cell]) => ({
          game: '4-6-10',
          position: `white: R${cell}`,
          aspect: 'commands',
          label: `a ${shape}`,
          note: `The rook is on a ${shape}. The table’s first row counts the cells that it commands, by shape.`,
        })),
      };
    },
  },
  {
    claim: 'In Globe Chess 3, a queen, rook or bishop on a pole covers the whole board.',
    needs: [{ game: 'globe-3', material: 'KBvK' }],
    check({ rules, summary: [white] }) {
      const poles = ['X', 'Y'].map((name) => cellNamed(rules.board, name));
      const reaches = (['Q', 'R', 'B'] as const).flatMap((kind) =>
        poles.map((pole) => reachOf(rules, alone(kind, pole), pole).length),
      );
      const least = Math.min(...reaches);
      return {
        holds: yesIf(least === rules.board.cells.length - 1),
        evidence: `Each reaches ${least} of the ${rules.board.cells.length - 1} other cells.${white.wins === white.legal ? ` Even a lone bishop mates, in ${white.longestWin} at most.` : ''}`,
        examples: [
          {
            game: 'globe-3',
            position: 'white: BY',
            aspect: 'commands',
            note: 'The bishop is on a pole, and misses nothing. Choose the rook or the queen, and nor do they.',
          },
        ],
      };
    },
  },
];
