import { useState, type ReactElement } from 'react';
import { nameOf } from '../../geometry/board.ts';
import { unique } from '../../geometry/collections.ts';
import { optionsWorthOffering } from '../../games/options.ts';
import { openRoutes, shortestTo, without } from '../../rules/inspect.ts';
import { PIECE_NAMES } from '../../rules/pieces.ts';
import { pathOf } from '../../rules/routes.ts';
import { counted } from '../../rules/words.ts';
import { compose, figuresOf } from '../illustrate/pieces.ts';
import { insightInto } from '../illustrate/pointing.ts';
import { linesThrough, reachLayer } from '../illustrate/reach.ts';
import { showcaseAim } from '../picture/aim.ts';
import { setOff } from '../picture/motion.ts';
import type { Motion } from '../picture/picture.ts';
import { amend } from '../state/session.ts';
import { bringIntoView, usePointed, useShow } from '../state/stage.ts';
import { OptionFields } from '../ui/OptionFields.tsx';
import type { Exploration } from './exploration.ts';
import { whyLinesEnd } from './line-words.ts';
import { LineList } from './LineList.tsx';
import { PiecePalette } from './PiecePalette.tsx';

export function Explore({ exploration }: { exploration: Exploration }): ReactElement {
  const { game, pieces, active, line } = exploration;
  const { board } = game;
  const piece = pieces.get(active)!;
  const pointed = usePointed(board);
  const [motion, setMotion] = useState<Motion>();
  const change = (changes: Partial<Exploration>): void => amend({ ...exploration, line: undefined, ...changes });

  const routes = openRoutes(game, pieces, active);
  const choose = (cell: number): void => {
    if (cell >= board.cells.length) return;
    bringIntoView(board, [cell]);
    if (pieces.has(cell)) return change({ active: cell });
    const route = shortestTo(routes, cell);
    setMotion(
      route && setOff([{ figure: figuresOf(game, new Map([[active, piece]]))[0]!, path: pathOf(active, route) }]),
    );
    change({ pieces: without(pieces, active).set(cell, piece), active: cell });
  };

  const insight = pointed === undefined ? undefined : insightInto(game, pieces, active, pointed);
  const antipode = pointed === undefined ? undefined : board.places[pointed]!.antipode;
  useShow({
    picture: {
      ...compose(game, pieces, reachLayer(game, pieces, active, line), insight, {
        marks: antipode === undefined ? [] : [{ cell: antipode, kind: 'antipode' }],
      }),
      motion,
    },
    handlers: { choose, canLift: (cell) => pieces.has(cell), lift: (cell) => change({ active: cell }) },
    opening: showcaseAim(board, active),
    prompt: `Choose any cell to move the ${PIECE_NAMES[piece.kind]} there. Drag to turn the board.`,
    note: insight?.note,
  });

  const lines = linesThrough(game, pieces, active);
  const reason = whyLinesEnd(
    game,
    lines.map((coloured) => coloured.line),
  );
  return (
    <div className="stack">
      <PiecePalette
        rules={game}
        piece={piece}
        onChange={(chosen) => change({ pieces: new Map(pieces).set(active, chosen) })}
      />
      <h2>
        From {nameOf(board, active)}, the {PIECE_NAMES[piece.kind]} reaches{' '}
        {counted(unique(routes.map(({ to }) => to)).length, 'cell')}
      </h2>
      {reason && <p className="aside">{reason}</p>}
      <LineList rules={game} lines={lines} picked={line} onPick={(picked) => change({ line: picked })} />
      {optionsWorthOffering(game).length > 0 && (
        <details>
          <summary>Rule options</summary>
          <OptionFields game={game} onChange={(chosen) => change({ game: chosen })} />
        </details>
      )}
    </div>
  );
}
