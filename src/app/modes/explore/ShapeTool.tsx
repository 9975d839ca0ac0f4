import { useMemo, type ReactElement } from 'react';
import { minBy } from '../../../base/collections.ts';
import { mean } from '../../../base/numbers.ts';
import { capitalised, listed } from '../../../base/words.ts';
import { areaRatio, cellAreas } from '../../../geometry/areas.ts';
import { centresOf, nameOf, polygonName, restingShapeOf, type Board } from '../../../geometry/board.ts';
import type { Shape } from '../../../geometry/surface.ts';
import { viewpointOf } from '../../../geometry/viewpoint.ts';
import { byShape } from '../../../lab/reach.ts';
import type { ToolProps } from '../../model/exploration.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Slider } from '../../ui/Slider.tsx';
import { ShapeTable } from './ShapeTable.tsx';

const SLIDERS: readonly (readonly [keyof Shape, string])[] = [
  ['roundness', 'Polyhedron to sphere'],
  ['equality', 'Equalise the cells'],
  ['unfolding', 'Unfold into a net'],
];

/** Of some cells, one on the first file and near the equator, so that north is up and the view is square. */
const bestPole = (board: Board, cells: readonly number[]): number =>
  minBy(cells, (cell) => Number(board.cells[cell]!.file !== 'a') + Math.abs(centresOf(board)[cell]![1]) / 2)!;

function Areas({ board, shape }: { board: Board; shape: Shape }): ReactElement {
  const areas = useMemo(() => cellAreas(board, shape), [board, shape]);
  const shapes = byShape(board).map(
    ({ shape: name, cells }) => `${name} ${(mean(cells.map((cell) => areas[cell]!)) / Math.min(...areas)).toFixed(2)}`,
  );
  return (
    <p>
      {shape.roundness > 0 ? 'Rounded like this, the' : 'The'} largest cell is{' '}
      <b data-testid="area-ratio">{areaRatio(areas).toFixed(2)}</b> times the smallest.{' '}
      {board.adjustable.length > 0 && <span className="aside">{capitalised(listed(shapes))}.</span>}
    </p>
  );
}

export function ShapeTool({ exploration: { game, view }, change }: ToolProps): ReactElement {
  const { board } = game;
  const { pole, shape } = view;
  const shapes = byShape(board);
  const seen = pole === undefined ? undefined : viewpointOf(board, pole);

  const lookAt = (sides: number | undefined): void => {
    const cells = shapes.find((group) => group.sides === sides)?.cells;
    // Only a flat face can be seen edge-on.
    const roundness = cells ? 0 : restingShapeOf(board).roundness;
    change({ view: { ...view, pole: cells && bestPole(board, cells), shape: { ...shape, roundness, unfolding: 0 } } });
  };

  return (
    <>
      <div className="field">
        Pole
        <Choice<number | undefined>
          label="Look straight at"
          className="tight"
          alternatives={[
            { value: undefined, label: 'None' },
            ...shapes.map(({ sides, shape: name }) => ({ value: sides, label: capitalised(name) })),
          ]}
          value={pole === undefined ? undefined : board.cells[pole]!.sides}
          onChange={lookAt}
        />
      </div>
      {pole !== undefined && seen && (
        <>
          <ShapeTable
            board={board}
            sets={{ 'In view': seen.near, 'Edge-on': seen.edgeOn, Hidden: seen.far, 'On the equator': seen.equator }}
          />
          <p className="aside">
            Seen from the {polygonName(board.cells[pole]!.sides)} {nameOf(board, pole)}, without perspective. The red
            line joins the cells on its equator{seen.edgeOn.length > 0 && ', and the edge-on cells are barred'}.
          </p>
        </>
      )}
      {SLIDERS.filter(([part]) => board.adjustable.includes(part)).map(([part, label]) => (
        <Slider
          key={part}
          label={label}
          value={shape[part]}
          onChange={(value) =>
            change({
              view: { ...view, pole: part === 'unfolding' ? undefined : pole, shape: { ...shape, [part]: value } },
            })
          }
        />
      ))}
      <Areas board={board} shape={shape} />
      {pole === undefined && <ShapeTable board={board} sets={{ 'On the board': [...board.cells.keys()] }} />}
    </>
  );
}
