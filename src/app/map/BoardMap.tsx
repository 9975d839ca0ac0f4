import { useRef, type ReactElement, type ReactNode, type SVGProps } from 'react';
import { describeCell } from '../../drawing/describe.ts';
import type { BoardHandlers, Picture } from '../../drawing/picture.ts';
import type { Sheet } from '../../drawing/sheet.ts';
import type { Cell } from '../../geometry/board.ts';
import { MapDrawing } from './MapDrawing.tsx';
import { useMapKeyboard } from './use-map-keyboard.ts';
import { useMapPointer } from './use-map-pointer.ts';

export interface MapProps {
  readonly picture: Picture;
  readonly handlers: BoardHandlers;
  readonly names: boolean;
  /** Each time that this grows, the keyboard's cursor forgets where it was. */
  readonly resets: number;
  readonly onPoint: (cell: number | undefined) => void;
}

interface Props extends MapProps {
  readonly sheet: Sheet;
  /** What lies over the cells. */
  readonly children?: ReactNode;
}

/** The whole board laid flat, playable by click, drag and keyboard. */
export function BoardMap({ sheet, picture, handlers, names, resets, onPoint, children }: Props): ReactElement {
  const { board } = picture;
  const svg = useRef<SVGSVGElement>(null);
  const carried = useMapPointer(svg, board, handlers, onPoint);
  const keyboard = useMapKeyboard(svg, sheet, handlers, resets);

  const cellProps = (cell: Cell): SVGProps<SVGPathElement> & { 'data-cell': string } => ({
    'data-cell': cell.name,
    ...(cell.index < board.cells.length && {
      role: 'button',
      tabIndex: cell.index === keyboard.cursor ? 0 : -1,
      'aria-label': describeCell(picture, cell),
      onKeyDown: (event) => keyboard.onCellKey(event, cell.index),
      // A screen reader's click comes with no pointer.
      onClick: (event) => event.detail === 0 && handlers.choose(cell.index),
      onFocus() {
        keyboard.setCursor(cell.index);
        onPoint(cell.index);
      },
      onBlur: () => onPoint(undefined),
    }),
  });

  return (
    <MapDrawing
      ref={svg}
      className="board-map"
      role="application"
      tabIndex={-1}
      onKeyDown={keyboard.onMapKey}
      // A click leaves the keyboard where it was, so that arrow keys go on stepping through a game.
      onMouseDown={(event) => event.preventDefault()}
      aria-label="Map of the board. Arrow keys step between cells, and Enter chooses one."
      sheet={sheet}
      picture={picture}
      names={names}
      carried={handlers.leavesPieces ? undefined : carried}
      cellProps={cellProps}
    >
      {children}
    </MapDrawing>
  );
}
