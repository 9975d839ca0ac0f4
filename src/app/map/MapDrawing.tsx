import type { ReactElement, SVGProps } from 'react';
import type { Cell } from '../../geometry/board.ts';
import { cellColours, MARK_STYLES } from '../picture/marks.ts';
import { GROUT, INK, PAPER } from '../picture/palette.ts';
import type { Picture } from '../picture/picture.ts';
import { MapFigures, placed, type Carried } from './MapFigures.tsx';
import { MapTrails } from './MapTrails.tsx';
import { sheetOf } from './sheet.ts';

interface Props extends SVGProps<SVGSVGElement> {
  readonly picture: Picture;
  readonly names?: boolean;
  /** No lettering, for a thumbnail. */
  readonly bare?: boolean;
  readonly carried?: Carried | undefined;
  /** What makes a cell playable, if it is. */
  readonly cellProps?: (cell: Cell) => SVGProps<SVGPathElement>;
}

function Marks({ picture: { board, marks } }: { picture: Picture }): ReactElement {
  const { outlines, centres, scales } = sheetOf(board);
  return (
    <g strokeLinejoin="round">
      {marks.map(({ cell, kind, colour }, index) => {
        const { sign, border, colour: usual } = MARK_STYLES[kind];
        return (
          <g key={index} data-mark={`${kind} ${board.places[cell]!.name}`}>
            {border && <path d={outlines[cell]} fill="none" stroke={colour ?? usual} strokeWidth={5 * border} />}
            {sign && (
              <path
                d={sign}
                transform={placed(centres[cell]!, scales[cell]!)}
                fill={colour ?? usual}
                fillRule="evenodd"
                stroke={PAPER}
                strokeWidth={5}
                paintOrder="stroke"
              />
            )}
          </g>
        );
      })}
    </g>
  );
}

function Lettering({
  picture: { board, captions, figures, marks },
  names,
}: {
  picture: Picture;
  names: boolean;
}): ReactElement {
  const { legends, centres, nameSpots } = sheetOf(board);
  const size = sheetOf(board).box[2] > 1100 ? 36 : 28;
  // A name has the middle of its cell, unless something else is there.
  const busy = new Set(
    [...figures, ...marks.filter(({ kind }) => MARK_STYLES[kind].sign)]
      .map(({ cell }) => cell)
      .concat([...(captions?.keys() ?? [])]),
  );
  return (
    <g textAnchor="middle" dominantBaseline="central" fontWeight={600} aria-hidden>
      {legends.map(({ text, at: [x, y], heading }, index) => (
        <text key={index} x={x} y={y} fontSize={heading ? size * 1.25 : size} fill="currentColor">
          {text}
        </text>
      ))}
      <g fill={INK} stroke={PAPER} strokeWidth={6} strokeLinejoin="round" paintOrder="stroke">
        {names &&
          board.places.map(({ index, name }) => (
            <text
              key={index}
              x={centres[index]![0]}
              y={(busy.has(index) ? nameSpots : centres)[index]![1]}
              fontSize={busy.has(index) ? 26 : name.length > 3 ? 36 : 42}
            >
              {name}
            </text>
          ))}
        {[...(captions ?? [])].map(([cell, text]) => {
          const occupied = figures.some((figure) => figure.cell === cell);
          return (
            <text
              key={cell}
              data-caption={board.places[cell]!.name}
              x={centres[cell]![0] + (occupied ? 30 : 0)}
              y={centres[cell]![1] - (occupied ? 30 : 0)}
              fontSize={occupied ? 32 : 42}
            >
              {text}
            </text>
          );
        })}
      </g>
    </g>
  );
}

/** A picture on the flat map. It is styled by attributes alone, so it can be saved as a file. */
export function MapDrawing({ picture, names = false, bare = false, carried, cellProps, ...svg }: Props): ReactElement {
  const { board } = picture;
  const { box, outlines } = sheetOf(board);
  const colours = cellColours(picture);
  return (
    <svg viewBox={box.join(' ')} {...svg}>
      <g stroke={GROUT} strokeWidth={2.2} strokeLinejoin="round">
        {board.places.map((cell) => (
          <path key={cell.name} d={outlines[cell.index]} fill={colours[cell.index]} {...cellProps?.(cell)} />
        ))}
      </g>
      <g pointerEvents="none">
        <MapTrails board={board} trails={picture.trails} />
        <Marks picture={picture} />
        <MapFigures picture={picture} carried={carried} />
        {!bare && <Lettering picture={picture} names={names} />}
      </g>
    </svg>
  );
}
