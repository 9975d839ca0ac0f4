import { uniqueBy } from '../../base/collections.ts';
import { viewpointOf } from '../../geometry/viewpoint.ts';
import { missesOf, powerOf, waysFrom } from '../../lab/reach.ts';
import { without } from '../../rules/inspect.ts';
import { pathOf } from '../../rules/routes.ts';
import { INK, lineColour } from '../palette.ts';
import type { Mark, Trail } from '../picture.ts';
import { arrows, type Layer } from '../pieces.ts';
import { coloured, lineTrails, reachLayer, type ColouredLine } from '../reach.ts';
import { heatLayer } from './heat.ts';
import type { Measure, Tool, ToolState } from './state.ts';

// What each tool of Explore draws on the board.

type Layers = (state: ToolState) => Layer[];

const marked = (kind: Mark['kind'], cells: readonly number[]): Layer => ({
  marks: cells.map((cell) => ({ cell, kind })),
});

const moves: Layers = ({ game, pieces, active, line, together }) => {
  const others = together && !line ? [...without(pieces, active).keys()] : [];
  const trails = others.flatMap((from, index) =>
    (reachLayer(game, pieces, from).trails ?? [])
      .filter((trail) => trail.weight !== 'faint' || !trail.line)
      .map((trail): Trail => ({ ...trail, colour: lineColour(-1 - index) })),
  );
  return [{ trails }, reachLayer(game, pieces, active, line)];
};

const lines: Layers = ({ game, family, line: picked }) => {
  const shown = coloured(game.lines[family]).filter(({ line }) => !picked || line === picked);
  const trails = shown.flatMap((line) => lineTrails(game, line, picked ? 'bold' : 'plain'));
  return [
    // The bars of all the lines that end on one cell would make a blot.
    { trails: picked ? trails : trails.filter(({ end }) => !end) },
    {
      marks: (picked ? shown : []).flatMap(({ line, colour }) =>
        uniqueBy(line.cells, (cell) => cell).map((cell): Mark => ({ cell, kind: 'noted', colour })),
      ),
    },
  ];
};

/** The rook and bishop lines that go through both the active cell and the goal. */
export const linesBetween = ({ game, active, goal }: ToolState): ColouredLine[] =>
  coloured(
    [...game.lines.rook, ...game.lines.bishop].filter(
      ({ cells }) => goal !== undefined && cells.includes(active) && cells.includes(goal),
    ),
  );

export const distancesOf = ({ game, pieces, active }: ToolState): Map<number, number> =>
  new Map([...waysFrom(game, pieces, active)].slice(1).map(([cell, way]) => [cell, way.length]));

export const powersOf = ({ game, pieces, active }: ToolState): Map<number, number> =>
  powerOf(game, pieces.get(active)!, without(pieces, active));

const MEASURES: Readonly<Record<Measure, Layers>> = {
  commands: ({ game, pieces, active }) => [reachLayer(game, pieces, active)],
  misses: ({ game, pieces, active }) => [
    marked('selected', [active]),
    marked('missed', missesOf(game, pieces, active)),
  ],
  power: (state) => [heatLayer(powersOf(state), 'most'), marked('selected', [state.active])],
  distance: (state) => [heatLayer(distancesOf(state), 'least'), marked('selected', [state.active])],
  between(state) {
    const { game, pieces, active, goal } = state;
    const way = (goal !== undefined && waysFrom(game, pieces, active).get(goal)) || [];
    return [
      { trails: linesBetween(state).flatMap((line) => lineTrails(game, line, 'plain')) },
      {
        trails: arrows(
          way.map(({ from, route }) => pathOf(from, route)),
          INK,
        ),
      },
      marked('selected', goal === undefined ? [active] : [active, goal]),
    ];
  },
};

const shape: Layers = (state) => {
  const { pole } = state.view;
  if (pole === undefined) return moves(state);
  const { equator, edgeOn } = viewpointOf(state.game.board, pole);
  return [
    marked('selected', [pole]),
    marked('edge-on', edgeOn),
    { trails: equator.length > 0 ? [{ cells: [...equator, equator[0]!], colour: lineColour(0), weight: 'bold' }] : [] },
  ];
};

const TOOLS: Readonly<Record<Tool, Layers>> = {
  moves,
  lines,
  reach: (state) => MEASURES[state.measure](state),
  shape,
};

export const layersOf: Layers = (state) => TOOLS[state.tool](state);
