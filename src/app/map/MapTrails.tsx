import type { ReactElement } from 'react';
import type { Board } from '../../geometry/board.ts';
import type { Vec2 } from '../../geometry/vector.ts';
import { PAPER } from '../picture/palette.ts';
import type { Trail } from '../picture/picture.ts';
import { gap, polyline, segmentsOf, strokesOf } from './sheet.ts';

const WIDTHS = { faint: 4, plain: 7.5, bold: 12 };
const ENDS = { arrow: 'M14 0-22 19-22-19Z', bar: 'M-4-24h9v48h-9Z' };
/** An arrow stops this far short of a cell's centre, so that a piece there does not hide it. */
const SHORTFALL = 30;

function shortened(strokes: readonly Vec2[][]): Vec2[][] {
  const last = strokes.at(-1) ?? [];
  const outside = last.findLastIndex((point) => gap(point, last.at(-1)!) > SHORTFALL);
  if (outside < 0) return [...strokes];
  const [from, tip] = [last[outside]!, last.at(-1)!];
  const share = 1 - SHORTFALL / gap(from, tip);
  return [
    ...strokes.slice(0, -1),
    [...last.slice(0, outside + 1), [from[0] + (tip[0] - from[0]) * share, from[1] + (tip[1] - from[1]) * share]],
  ];
}

function MapTrail({ board, trail }: { board: Board; trail: Trail }): ReactElement {
  const { colour, weight, end } = trail;
  const strokes = end === 'arrow' ? shortened(strokesOf(board, trail)) : strokesOf(board, trail);
  const d = strokes.map(polyline).join('');
  const [from, tip] = segmentsOf(strokes).at(-1) ?? [];
  return (
    <g data-trail={weight} opacity={weight === 'faint' ? 0.55 : 1}>
      {weight === 'bold' && <path d={d} stroke={PAPER} strokeWidth={WIDTHS.bold + 5} />}
      <path
        d={d}
        stroke={colour}
        strokeWidth={WIDTHS[weight]}
        strokeDasharray={weight === 'faint' ? '2 11' : undefined}
      />
      {end && from && tip && (
        <path
          data-end={end}
          d={ENDS[end]}
          fill={colour}
          stroke={PAPER}
          strokeWidth={2.5}
          transform={`translate(${tip.join()}) rotate(${(Math.atan2(tip[1] - from[1], tip[0] - from[0]) * 180) / Math.PI})`}
        />
      )}
    </g>
  );
}

export function MapTrails({ board, trails }: { board: Board; trails: readonly Trail[] }): ReactElement {
  return (
    <g fill="none" strokeLinecap="round" strokeLinejoin="round">
      {trails.map((trail, index) => (
        <MapTrail key={index} board={board} trail={trail} />
      ))}
    </g>
  );
}
