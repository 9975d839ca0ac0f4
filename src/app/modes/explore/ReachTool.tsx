import type { ReactElement } from 'react';
import { groupBy } from '../../../base/collections.ts';
import { mean } from '../../../base/numbers.ts';
import { counted } from '../../../base/words.ts';
import { distancesOf, linesBetween, powersOf } from '../../../drawing/tools/layers.ts';
import type { Measure } from '../../../drawing/tools/state.ts';
import { nameOf } from '../../../geometry/board.ts';
import { byShape, missesOf, reachOf, waysFrom } from '../../../lab/reach.ts';
import { pieceName } from '../../../rules/rules.ts';
import { PiecePalette } from '../../features/PiecePalette.tsx';
import type { Exploration, ToolProps } from '../../model/exploration.ts';
import { Choice } from '../../ui/Choice.tsx';
import { lineKind } from './line-words.ts';
import { ShapeTable } from './ShapeTable.tsx';

type Finding = (props: { exploration: Exploration; piece: string; from: string }) => ReactElement;

/** The cells that share each value, under a name for it, lowest first. */
function byValue(values: ReadonlyMap<number, number>, name: (value: number) => string): Record<string, number[]> {
  const groups = [...groupBy(values.keys(), (cell) => values.get(cell)!)].toSorted(([a], [b]) => a - b);
  return Object.fromEntries(groups.map(([value, cells]) => [name(value), cells]));
}

const Commands: Finding = ({ exploration: { game, pieces, active, measure }, piece, from }) => {
  const sets = { Commands: reachOf(game, pieces, active), Misses: missesOf(game, pieces, active) };
  return (
    <>
      <h2>
        From {from}, the {piece} {measure} {counted(sets[measure === 'misses' ? 'Misses' : 'Commands'].length, 'cell')}
      </h2>
      <ShapeTable board={game.board} sets={sets} />
      {measure === 'misses' &&
        byShape(game.board, sets.Misses).map(({ shape, cells }) => (
          <p key={shape} className="aside">
            <b>{counted(cells.length, shape)}:</b> {cells.map((cell) => nameOf(game.board, cell)).join(' ')}
          </p>
        ))}
    </>
  );
};

const Power: Finding = ({ exploration, piece }) => {
  const powers = powersOf(exploration);
  return (
    <>
      <h2>
        The {piece} reaches {(mean([...powers.values()]) || 0).toFixed(1)} cells on average
      </h2>
      <p className="aside">Each cell is labelled with the number of cells that it would reach from there.</p>
      <ShapeTable board={exploration.game.board} sets={byValue(powers, (power) => `Reaches ${power}`)} />
    </>
  );
};

const Distance: Finding = ({ exploration, piece, from }) => {
  const { board } = exploration.game;
  const distances = distancesOf(exploration);
  const never = [...board.cells.keys()].filter((cell) => !distances.has(cell) && cell !== exploration.active);
  return (
    <>
      <h2>
        From {from}, the {piece} gets to {never.length === 0 ? 'every cell' : counted(distances.size, 'cell')} within{' '}
        {counted(Math.max(0, ...distances.values()), 'move')}
      </h2>
      <ShapeTable
        board={board}
        sets={{ ...byValue(distances, (moves) => counted(moves, 'move')), ...(never.length > 0 && { Never: never }) }}
      />
    </>
  );
};

const Between: Finding = ({ exploration, piece, from }) => {
  const { game, pieces, active, goal } = exploration;
  if (goal === undefined)
    return <p className="aside">The first cell is {from}. Choose a second, on the board or the map.</p>;
  const [to, way, lines] = [
    nameOf(game.board, goal),
    waysFrom(game, pieces, active).get(goal),
    linesBetween(exploration),
  ];
  return (
    <>
      <h2>
        {way
          ? `From ${from} to ${to}, the ${piece} needs ${counted(way.length, 'move')}`
          : `The ${piece} can never get from ${from} to ${to}`}
      </h2>
      {way && <p>{[from, ...way.map(({ route }) => nameOf(game.board, route.to))].join(' – ')}</p>}
      <p className="aside">
        {game.board.cells[active]!.antipode === goal && 'They are antipodes. '}
        {lines.length === 0 ? 'No line goes' : lines.length === 1 ? 'One line goes' : `${lines.length} lines go`}{' '}
        through both.
      </p>
      <ul className="key">
        {lines.map(({ line, colour }, index) => (
          <li key={index}>
            <span className={line.closed ? 'swatch closed' : 'swatch'} style={{ color: colour }} />
            {game.lines.rook.includes(line) ? 'Rook' : 'Bishop'}’s {lineKind(game, line).toLowerCase()}
          </li>
        ))}
      </ul>
    </>
  );
};

const FINDINGS: Readonly<Record<Measure, { label: string; Finding: Finding }>> = {
  commands: { label: 'Commands', Finding: Commands },
  misses: { label: 'Misses', Finding: Commands },
  power: { label: 'Power', Finding: Power },
  distance: { label: 'Distance', Finding: Distance },
  between: { label: 'Two cells', Finding: Between },
};

export function ReachTool({ exploration, change }: ToolProps): ReactElement {
  const { game, pieces, active, measure } = exploration;
  const piece = pieces.get(active)!;
  const { Finding } = FINDINGS[measure];
  return (
    <>
      <PiecePalette
        rules={game}
        piece={piece}
        onChange={(chosen) => change({ pieces: new Map(pieces).set(active, chosen) })}
      />
      <Choice
        label="Show"
        className="tight"
        alternatives={Object.entries(FINDINGS).map(([value, { label }]) => ({ value: value as Measure, label }))}
        value={measure}
        onChange={(value) => change({ measure: value, goal: undefined })}
      />
      <Finding exploration={exploration} piece={pieceName(game, piece.kind)} from={nameOf(game.board, active)} />
    </>
  );
}
