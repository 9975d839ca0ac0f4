import { useMemo, useState } from 'react';
import { withArticle } from '../../base/words.ts';
import { openRoutes, shortestTo, without } from '../../rules/inspect.ts';
import type { Piece } from '../../rules/pieces.ts';
import { pathOf } from '../../rules/routes.ts';
import { pieceName } from '../../rules/rules.ts';
import { compose, figuresOf } from '../../drawing/pieces.ts';
import { insightInto } from '../../drawing/pointing.ts';
import { layersOf } from '../../drawing/tools/layers.ts';
import type { ToolProps } from '../model/exploration.ts';
import { showcaseAim } from '../../drawing/aim.ts';
import { setOff } from '../picture/motion.ts';
import type { Motion } from '../../drawing/picture.ts';
import { hasWebGl } from '../stage/scene-handle.ts';
import { bringIntoView, usePointed, type Show } from '../stage/show.ts';

/** What choosing a cell does just now, and the line that says so. */
interface Action {
  readonly prompt: string;
  readonly choose: (cell: number) => void;
}

/** Puts an exploration on the board, and lets the user handle it. */
export function useExploring({ exploration, change }: ToolProps): Show & { moveTo: (cell: number) => void } {
  const { game, view, pieces, active, tool, measure, goal, family, line, adding } = exploration;
  const { board } = game;
  const piece = pieces.get(active)!;
  const kind = pieceName(game, piece.kind);
  const pointed = usePointed(board);
  const [motion, setMotion] = useState<Motion>();
  const layers = useMemo(() => layersOf(exploration), [exploration]);

  const moveTo = (cell: number): void => {
    bringIntoView(board, [cell]);
    if (pieces.has(cell)) return change({ active: cell, line: undefined, goal: undefined });
    const route = shortestTo(openRoutes(game, pieces, active), cell);
    const [figure] = figuresOf(game, new Map([[active, piece]]));
    setMotion(route && setOff([{ figure: figure!, path: pathOf(active, route) }]));
    change({ pieces: without(pieces, active).set(cell, piece), active: cell, line: undefined, goal: undefined });
  };

  const addOrRemove = (cell: number, added: Piece): void => {
    const rest = pieces.has(cell) ? without(pieces, cell) : new Map(pieces).set(cell, added);
    if (rest.size > 0) change({ pieces: rest, active: rest.has(active) ? active : [...rest.keys()][0]! });
  };

  const nextLineThrough = (cell: number): void => {
    const through = game.lines[family].filter(({ cells }) => cells.includes(cell));
    change({ line: through[through.findIndex((other) => other === line) + 1], note: undefined });
  };

  const moving: Action = {
    prompt: `Choose any cell to move the ${kind} there.${hasWebGl() ? ' Drag to turn the board.' : ''}`,
    choose: moveTo,
  };
  const actionNow = (): Action => {
    if (adding)
      return {
        prompt: `Choose an empty cell to add ${withArticle(pieceName(game, adding.kind))}, or a piece to take it off.`,
        choose: (cell) => addOrRemove(cell, adding),
      };
    if (tool === 'lines')
      return { prompt: 'Choose a cell to step through the lines that cross it.', choose: nextLineThrough };
    if (tool === 'shape' && view.pole !== undefined)
      return { prompt: 'Choose any cell to make it the pole.', choose: (pole) => change({ view: { ...view, pole } }) };
    if (tool !== 'reach' || measure !== 'between') return moving;
    return goal === undefined
      ? { prompt: 'Choose a second cell.', choose: (cell) => change({ goal: cell === active ? undefined : cell }) }
      : { prompt: 'Choose a new first cell.', choose: moveTo };
  };

  const action = actionNow();
  const insight = pointed === undefined || action !== moving ? undefined : insightInto(game, pieces, active, pointed);
  const antipode = pointed === undefined ? undefined : board.places[pointed]!.antipode;
  const picture = compose(game, pieces, ...layers, insight, {
    marks: antipode === undefined ? [] : [{ cell: antipode, kind: 'antipode' }],
  });
  const aboutTheBoard = tool === 'lines' || (tool === 'shape' && view.pole !== undefined);

  return {
    picture: aboutTheBoard ? { ...picture, figures: [] } : { ...picture, motion },
    handlers: {
      choose: (cell) => cell < board.cells.length && action.choose(cell),
      canLift: (cell) => action === moving && pieces.has(cell),
      lift: (cell) => change({ active: cell, line: undefined }),
    },
    opening: showcaseAim(board, active),
    prompt: action.prompt,
    note: insight?.note,
    moveTo,
  };
}
