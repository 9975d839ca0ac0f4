import type { ReactNode } from 'react';
import { unique } from '../../../base/collections.ts';
import { capitalised, counted } from '../../../base/words.ts';
import type { Game, GameDefinition } from '../../../games/definition.ts';
import { loadGame } from '../../../games/registry.ts';
import { describeLeastForce, type LeastForce } from '../../../lab/least-force.ts';
import type { Survey } from '../../../lab/survey.ts';
import { pieceName } from '../../../rules/rules.ts';
import { ownPieces } from '../../model/variants.ts';

export interface Row extends Survey {
  readonly definition: GameDefinition;
  /** Null where the question does not arise, and undefined until it has been asked. */
  readonly force: LeastForce | null | undefined;
  readonly ask: () => void;
  readonly asked: boolean;
}

export interface Column {
  readonly title: string;
  /** What it is sorted by. */
  readonly value: (row: Row) => number | undefined;
  readonly show: (row: Row) => ReactNode;
}

const withNote = (figure: string | number, note: string): ReactNode => (
  <>
    {figure} <small>{note}</small>
  </>
);

function showForce({ force, asked, ask, definition }: Row): ReactNode {
  if (force !== undefined) return force ? <span className="force">{describeLeastForce(force)}</span> : '–';
  return asked ? (
    '…'
  ) : (
    <button
      type="button"
      className="link"
      aria-label={`Find the least force that mates on ${definition.name}`}
      onClick={ask}
    >
      Find
    </button>
  );
}

const BOARD_COLUMNS: readonly Column[] = [
  {
    title: 'Cells',
    value: ({ cells }) => cells,
    show: ({ cells, shapes }) => withNote(cells, shapes.map(({ shape, count }) => counted(count, shape)).join(', ')),
  },
  {
    title: 'Area ratio',
    value: ({ areaRatio }) => areaRatio,
    show: ({ areaRatio, equalisedRatio }) =>
      withNote(areaRatio.toFixed(2), equalisedRatio === undefined ? '' : `${equalisedRatio.toFixed(2)} equalised`),
  },
  {
    title: 'Natural rook',
    value: ({ naturalRook }) => Number(naturalRook),
    show: ({ naturalRook }) => (naturalRook ? 'Yes' : 'No'),
  },
  {
    title: 'Mates with',
    value: ({ force }) => (force ? force.pieces + Number(force.forces.length === 0) : undefined),
    show: showForce,
  },
  { title: 'Symmetries', value: ({ symmetries }) => symmetries, show: ({ symmetries }) => symmetries },
  {
    title: 'Rook lines',
    value: ({ rookLines }) => rookLines,
    show: ({ rookLines, closedRookLines, longestRookLine }) =>
      withNote(rookLines, `${closedRookLines} closed, longest ${longestRookLine}`),
  },
];

/** A column for each piece of chess, and for each that a game adds or changes. */
function mobilityColumns(game: Game): Column[] {
  const [usual, own] = [loadGame('flat'), ownPieces(game)];
  return unique([...usual.kinds, ...Object.keys(own)]).map((kind) => ({
    title: own[kind] ? `${capitalised(pieceName(game, kind))} (${kind})` : capitalised(pieceName(usual, kind)),
    value: ({ mobility }) => mobility[kind],
    show: ({ mobility }) => mobility[kind]?.toFixed(1) ?? '–',
  }));
}

export const columnsFor = (game: Game): Column[] => [...BOARD_COLUMNS, ...mobilityColumns(game)];
