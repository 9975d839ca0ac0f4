import { useEffect, useMemo, useReducer, type ReactElement } from 'react';
import type { Board } from '../../geometry/board.ts';
import type { Vec2 } from '../../geometry/vector.ts';
import { bystanders, locate, progressOf } from '../picture/motion.ts';
import type { Figure, Motion, Picture } from '../picture/picture.ts';
import { PieceGlyph } from './PieceGlyph.tsx';
import { gap, segmentsOf, sheetOf, strokesOf } from './sheet.ts';

/** A piece being dragged, and where it is. */
export interface Carried {
  readonly cell: number;
  readonly at: Vec2;
}

/** Puts a drawing made in a box of 100 on the map. */
export const placed = (at: Vec2, scale: number): string =>
  `translate(${at.join()}) scale(${scale.toFixed(3)}) translate(-50,-50)`;

function MapFigure({ board, figure, at }: { board: Board; figure: Figure; at?: Vec2 | undefined }): ReactElement {
  const { centres, scales } = sheetOf(board);
  return (
    <g
      data-piece={`${figure.side} ${figure.kind}${board.places[figure.cell]!.name}`}
      transform={placed(at ?? centres[figure.cell]!, scales[figure.cell]!)}
    >
      <PieceGlyph {...figure} />
    </g>
  );
}

function Traveller({
  board,
  journey,
  progress,
}: {
  board: Board;
  journey: Motion['journeys'][number];
  progress: number;
}): ReactElement {
  const segments = useMemo(() => segmentsOf(strokesOf(board, journey.path)), [board, journey]);
  const [index, share] = locate(
    segments.map(([a, b]) => gap(a, b)),
    progress,
  );
  const [a, b] = segments[index] ?? [];
  return (
    <MapFigure
      board={board}
      figure={journey.figure}
      at={a && b && [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share]}
    />
  );
}

export function MapFigures({ picture, carried }: { picture: Picture; carried?: Carried | undefined }): ReactElement {
  const { board, motion } = picture;
  const [, redraw] = useReducer((frames: number) => frames + 1, 0);
  const progress = progressOf(motion);
  useEffect(() => {
    const frame = progress < 1 ? requestAnimationFrame(redraw) : 0;
    return () => cancelAnimationFrame(frame);
  });

  const standing = progress < 1 ? bystanders(picture) : picture.figures;
  const inHand = standing.find(({ cell }) => cell === carried?.cell);
  return (
    <g>
      {standing.map((figure) => figure !== inHand && <MapFigure key={figure.cell} board={board} figure={figure} />)}
      {progress < 1 &&
        motion?.journeys.map((journey, index) => (
          <Traveller key={index} board={board} journey={journey} progress={progress} />
        ))}
      {inHand && <MapFigure board={board} figure={inHand} at={carried?.at} />}
    </g>
  );
}
