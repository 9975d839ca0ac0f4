import { Map as MapIcon } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { isStack } from '../../geometry/board.ts';
import { BoardMap, type MapProps } from '../map/BoardMap.tsx';
import { sheetOf } from '../../drawing/sheet.ts';
import type { Screen } from '../model/address.ts';
import { sideOfPerson } from '../../match/person.ts';
import { Button } from '../ui/Button.tsx';
import { onDemand } from '../ui/on-demand.tsx';
import { Popover } from '../ui/popups.tsx';
import { useMedia } from '../ui/use-media.ts';

const ArrangedMap = onDemand(() => import('./ArrangedMap.tsx'), { early: true });
const MapOptions = onDemand(() => import('./MapOptions.tsx'), { early: true });

interface Props extends MapProps {
  readonly screen: Screen;
  /** The buttons for each side's view may be out of sight, so the map needs a way of its own to be turned. */
  readonly standsAlone: boolean;
  readonly onPick: () => void;
}

/** The map of one board, and its one control. The plain chart is drawn at once, and anything else is fetched. */
export function MapView({ screen, standsAlone, onPick, ...map }: Props): ReactElement {
  const { picture } = map;
  const { board } = picture;
  const { view, game } = screen;
  const seat = screen.mode === 'play' ? sideOfPerson(screen.seats) : 0;
  const side = (view.side ?? seat) % game.players.length;
  const isPlain = side === 0 && !view.projection && !isStack(board);
  const isUpright = useMedia('(orientation: portrait)');
  const [beganPlain] = useState(isPlain);
  const [isArranged, setArranged] = useState(false);
  if (!isPlain && !isArranged) setArranged(true);

  const chart = beganPlain && <BoardMap {...map} sheet={sheetOf(board)} />;
  const options = (close: () => void): ReactElement => (
    <MapOptions
      picture={picture}
      side={side}
      onPick={() => {
        close();
        onPick();
      }}
    />
  );
  return (
    <>
      {(board.form === 'ball' || standsAlone) && (
        <Popover
          label="Map options"
          className="stack"
          side={isUpright ? 'top' : 'left'}
          align="start"
          content={options}
        >
          <Button tone="quiet" className="map-button" icon={MapIcon} label="Map options" />
        </Popover>
      )}
      <div className="map-room">
        {isArranged ? (
          <ArrangedMap
            {...map}
            view={view}
            // The players sit clockwise round the board.
            turn={(2 * Math.PI * side) / game.players.length}
            fromChart={beganPlain}
            discreet={game.traits.simultaneous}
            meanwhile={chart}
          />
        ) : (
          chart
        )}
      </div>
    </>
  );
}
