import { useLayoutEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { arrange, PLAIN_CHART, type Room } from '../../drawing/arrangement.ts';
import { BoardMap, type MapProps } from '../map/BoardMap.tsx';
import { chosenCell } from '../picture/attention.ts';
import type { Box, Sheet } from '../../drawing/sheet.ts';
import { useFollowing } from '../map/use-following.ts';
import { useLevel } from '../map/use-level.ts';
import { useSheet } from '../map/use-sheet.ts';
import type { View } from '../../drawing/view.ts';
import type { BoardHandlers } from '../../drawing/picture.ts';
import { usePreferences } from '../state/preferences.ts';
import { amendView } from '../state/screen.ts';
import { useIsPhone } from '../ui/use-media.ts';

interface ArrangedMapProps extends MapProps {
  readonly view: View;
  /** How far anticlockwise the map is turned, in radians. */
  readonly turn: number;
  /** The board's own chart has been on show, so the map sets off from that. */
  readonly fromChart: boolean;
  /** A choice may be a secret, which the map must not give away by following it. */
  readonly discreet: boolean;
}

/** The unseen cells of a sheet that has just been left, which take the presses that were aimed at it. */
function Afterimage({ sheet: { board, box, outlines }, over }: { sheet: Sheet; over: Box }): ReactElement {
  const [x, y, width, height] = over;
  return (
    <svg {...{ x, y, width, height }} viewBox={box.join(' ')} fill="transparent" aria-hidden>
      {board.places.map(({ index, name }) => (
        <path key={index} d={outlines[index]} data-was={name} />
      ))}
    </svg>
  );
}

/** A miniature's cells are too small to choose, so a tap or a drop on one enlarges its level. */
function useMiniatures(
  handlers: BoardHandlers,
  isMiniature: (cell: number) => boolean,
  enlarge: (cell: number) => void,
): BoardHandlers {
  const lifted = useRef(false);
  const putDown = (): void => {
    if (lifted.current) handlers.abandon?.();
    lifted.current = false;
  };
  return {
    ...handlers,
    canLift: (cell) => !isMiniature(cell) && handlers.canLift(cell),
    lift(cell) {
      lifted.current = true;
      handlers.lift(cell);
    },
    abandon: putDown,
    choose(cell) {
      if (isMiniature(cell)) {
        putDown();
        enlarge(cell);
      } else handlers.choose(cell);
      lifted.current = false;
    },
  };
}

function MapInRoom({ view, turn, fromChart, discreet, room, ...map }: ArrangedMapProps & { room: Room }): ReactElement {
  const { picture, resets } = map;
  const { board } = picture;
  const { projection } = view;
  const isPhone = useIsPhone();
  const follows = usePreferences(({ follow }) => follow);
  const [played, setPlayed] = useLevel(picture, follows, resets);
  const [level, always] = [isPhone ? (view.level ?? played) : undefined, view.level !== undefined];
  const arrangement = useMemo(
    () => arrange(board, { projection, turn, enlarged: level === undefined ? undefined : { level, always } }, room),
    [board, projection, turn, level, always, room],
  );
  const { sheet, isMoving } = useSheet(board, arrangement, fromChart ? PLAIN_CHART : arrangement);

  const isMiniature = (cell: number): boolean =>
    arrangement.kind === 'levels' && arrangement.placings[board.places[cell]!.level! - 1]!.zoom < 1;
  const enlarge = (cell: number): void => {
    const wanted = board.places[cell]!.level!;
    setPlayed(wanted);
    if (always) amendView({ level: wanted });
  };
  const handlers = useMiniatures(map.handlers, isMiniature, enlarge);

  // The map keeps still under a hand that is pressing, or is making for another cell.
  const [pointed, setPointed] = useState<number>();
  const [isPressed, setPressed] = useState(false);
  const chosen = chosenCell(picture);
  const mayFollow = projection?.kind === 'following' && !discreet && !isPressed && (pointed ?? chosen) === chosen;
  const previous = useFollowing(mayFollow && chosen !== projection.centre ? chosen : undefined, sheet, (centre) =>
    amendView({ projection: { kind: 'following', centre } }),
  );

  return (
    <div
      className="arranged"
      aria-busy={isMoving || previous !== undefined}
      onGotPointerCapture={() => setPressed(true)}
      onLostPointerCapture={() => setPressed(false)}
      onFocus={({ target }) => {
        const cell = board.find(target.getAttribute('data-cell') ?? '')?.index;
        if (cell !== undefined && isMiniature(cell)) enlarge(cell);
      }}
    >
      <BoardMap
        {...map}
        sheet={sheet}
        handlers={handlers}
        onPoint={(cell) => {
          setPointed(cell);
          map.onPoint(cell);
        }}
      >
        {previous && <Afterimage sheet={previous} over={sheet.box} />}
      </BoardMap>
    </div>
  );
}

/** A map that is turned, projected or fitted to its room, and that moves from one such arrangement to the next. */
export default function ArrangedMap(props: ArrangedMapProps): ReactElement {
  const measured = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Room>();
  useLayoutEffect(() => {
    const measure = (): void => {
      // A map that is out of sight has no size.
      const [width, height] = [measured.current!.clientWidth || 1, measured.current!.clientHeight || 1];
      setRoom((last) => (last?.width === width && last.height === height ? last : { width, height }));
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(measured.current!);
    return () => observer.disconnect();
  }, []);
  return (
    <>
      <div ref={measured} className="measure" />
      {room && <MapInRoom {...props} room={room} />}
    </>
  );
}
