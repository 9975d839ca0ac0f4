import { groupBy } from '../../base/collections.ts';
import { sum } from '../../base/numbers.ts';
import { counted, listed } from '../../base/words.ts';
import { polygonName } from '../../geometry/board.ts';
import { makeSetup } from '../../notation/position.ts';
import { kingOf } from '../../rules/inspect.ts';
import { Position } from '../../rules/position.ts';
import type { Setup } from '../../rules/setup.ts';
import { DRAW, ILLEGAL, movesToMate, resultOf } from '../tables/codes.ts';
import { listEntries } from '../tables/listing.ts';
import { Cursor, setupAt, type Table } from '../tables/table.ts';
import { describeProspect } from '../tables/words.ts';
import { yesIf, type Claim, type Example } from './claim.ts';

/** One set of symmetrical positions of a table. */
interface Case {
  readonly setup: Setup;
  readonly code: number;
  readonly weight: number;
  /** The shape of the black king's cell. */
  readonly shape: string;
}

function caseAt(table: Table, entry: number, cursor: Cursor = new Cursor(table)): Case {
  cursor.seek(entry);
  const setup = setupAt(table, entry);
  const shape = polygonName(table.rules.board.cells[kingOf(setup.pieces, 1)!]!.sides);
  return { setup, shape, code: table.entries[entry]!, weight: cursor.weight };
}

function casesOf(table: Table): Case[] {
  const cursor = new Cursor(table);
  return Array.from(table.entries.keys())
    .filter((entry) => table.entries[entry] !== ILLEGAL)
    .map((entry) => caseAt(table, entry, cursor))
    .filter(({ weight }) => weight > 0);
}

const weigh = (cases: readonly Case[]): number => sum(cases.map(({ weight }) => weight));
const figure = (cases: readonly Case[]): string => weigh(cases).toLocaleString('en');
const cellOf = ({ pieces }: Setup, kind: string): number => [...pieces].find(([, piece]) => piece.kind === kind)![0];
const onSolid = ({ rules }: Table, { setup }: Case, note: string, label?: string): Example => ({
  game: '4-6-10',
  position: makeSetup(rules, setup),
  aspect: 'ending',
  note,
  label,
});

const ZUGZWANG = 'White to move only draws, and Black to move would lose.';

export const ENDING_CLAIMS: readonly Claim[] = [
  {
    claim:
      'On 4-6-10 a rook mates a lone king in two at most: in one if he is on a square or hexagon, and never in one if he is on a decagon.',
    needs: ['KRvK', 'RvK'].map((material) => ({ game: '4-6-10', material })),
    check(helped, unaided) {
      const [withKing, without] = [helped, unaided].map((table) =>
        casesOf(table).filter(({ setup }) => setup.turn === 0),
      );
      const fits = ({ code, shape }: Case): boolean =>
        resultOf(code) === 'win' && movesToMate(code) === (shape === 'decagon' ? 2 : 1);
      const groups = groupBy(withKing!, ({ shape, code }) => `mates in ${movesToMate(code)} with him on a ${shape}`);
      return {
        holds: yesIf(withKing!.every(fits)),
        evidence: `With White to move there are ${listed([...groups].map(([what, cases]) => `${figure(cases)} ${what}`))}. It is ${without!.every(fits) ? 'the same' : 'not so'} with no white king.`,
        examples: [
          onSolid(
            unaided,
            without!.find(({ shape }) => shape === 'decagon')!,
            'The king is on a decagon, so the rook needs two moves. Press Lift to see the count with him on every other cell.',
          ),
        ],
      };
    },
  },
  {
    claim: 'A rook’s check from a decagon forces a king on a decagon to a square.',
    needs: [{ game: '4-6-10', material: 'RvK' }],
    check(table) {
      const { rules } = table;
      const checks = casesOf(table)
        .filter(
          ({ setup, shape }) =>
            setup.turn === 1 && shape === 'decagon' && rules.board.cells[cellOf(setup, 'R')]!.sides === 10,
        )
        .map((found) => ({ ...found, position: Position.from(rules, found.setup) }))
        .filter(({ position }) => position.isInCheck());
      const forced = checks.filter(
        ({ position: { moves } }) => moves.length > 0 && moves.every(({ to }) => rules.board.cells[to]!.sides === 4),
      );
      const mates = checks.filter(({ position }) => position.isCheckmate);
      return {
        holds: yesIf(forced.length + mates.length === checks.length),
        evidence: `Of ${figure(checks)} such checks, ${figure(forced)} leave him only squares, and ${figure(mates)} are already mate.`,
        examples: [
          onSolid(
            table,
            forced[0]!,
            'Rook and king are on decagons, and he is in check. Choose him: every cell that he can go to is a square.',
          ),
        ],
      };
    },
  },
  {
    claim: 'A king on a square directly in front of a pawn always draws. On a hexagon or decagon he may not.',
    needs: [{ game: '4-6-10', material: 'KPvK' }],
    check(table) {
      const blockades = casesOf(table).filter(({ setup }) =>
        table.rules
          .routes({ kind: 'P', player: 0 }, cellOf(setup, 'P'))
          .some(({ quiet, to }) => quiet && to === kingOf(setup.pieces, 1)),
      );
      const lostOn = (wanted: string): Case[] =>
        blockades.filter(({ shape, code }) => shape === wanted && code !== DRAW);
      const squares = blockades.filter(({ shape }) => shape === 'square');
      return {
        holds: yesIf(lostOn('square').length === 0, lostOn('hexagon').length > 0, lostOn('decagon').length > 0),
        evidence: `With our pawn, and either side to move, he draws ${figure(squares.filter(({ code }) => code === DRAW))} of ${figure(squares)} on squares, and loses ${figure(lostOn('hexagon'))} on hexagons and ${figure(lostOn('decagon'))} on decagons.`,
        examples: [
          onSolid(
            table,
            squares[0]!,
            'The black king is on a square in front of the pawn, and it is a draw.',
            'a square',
          ),
          ...lostOn('hexagon')
            .slice(0, 1)
            .map((lost) =>
              onSolid(
                table,
                lost,
                'The black king is in front of the pawn, but on a hexagon, and he loses.',
                'a hexagon',
              ),
            ),
        ],
      };
    },
  },
  {
    claim:
      'Otherwise king and pawn against king seems to turn on the opposition: having the other side to move, with the kings on cells of one shape.',
    needs: [{ game: '4-6-10', material: 'KPvK' }],
    check(table) {
      const zugzwangs = Array.from(listEntries(table, 'zugzwangs'), (entry) => caseAt(table, entry));
      const alike = zugzwangs.filter(
        ({ setup, shape }) => polygonName(table.rules.board.cells[kingOf(setup.pieces, 0)!]!.sides) === shape,
      );
      const share = weigh(alike) / weigh(zugzwangs);
      return {
        holds: share === 1 ? 'yes' : share > 0.95 ? 'nearly' : 'no',
        evidence: `Of ${figure(zugzwangs)} positions that White to move draws and Black to move loses, ${figure(alike)} have the kings on one shape.`,
        examples: [
          ...alike
            .slice(0, 1)
            .map((found) => onSolid(table, found, `Both kings are on ${found.shape}s. ${ZUGZWANG}`, 'the rule')),
          ...zugzwangs
            .filter((found) => !alike.includes(found))
            .slice(0, 1)
            .map((found) =>
              onSolid(table, found, `Here the kings are on cells of different shapes. ${ZUGZWANG}`, 'an exception'),
            ),
        ],
      };
    },
  },
  {
    claim:
      'With only straight-line moves on four levels, mating a lone king takes far more force than with total moves.',
    needs: ['off', 'on'].flatMap((value) =>
      ['KRvK', 'KQvK'].map((material) => ({ game: 'total', options: { 'total-moves': value }, material })),
    ),
    check(plainRook, plainQueen, rook, queen) {
      return {
        holds: yesIf(plainRook.summary[0].wins === 0, plainQueen.summary[0].wins === 0, rook.summary[0].wins > 0),
        evidence: `Without total moves a rook ${describeProspect(plainRook.summary, 0)}, and a queen ${describeProspect(plainQueen.summary, 0)}. With them a rook mates in ${counted(rook.summary[0].longestWin, 'move')} at most, and a queen in ${queen.summary[0].longestWin}.`,
        examples: [
          {
            game: 'total',
            options: { 'total-moves': 'off' },
            aspect: { material: 'KQvK' },
            label: 'straight lines',
            note: `With only flat and vertical moves, even a queen ${describeProspect(plainQueen.summary, 0)}. The bars count every position.`,
          },
          {
            game: 'total',
            aspect: { material: 'KRvK' },
            label: 'total moves',
            note: `With total moves, a mere rook ${describeProspect(rook.summary, 0)}. The bars count every position.`,
          },
        ],
      };
    },
  },
];
