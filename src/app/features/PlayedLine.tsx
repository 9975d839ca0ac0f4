import { useRef, type ReactElement } from 'react';
import { lastShown, type Played } from '../model/played.ts';
import { useCurrentInSight } from '../ui/use-current-in-sight.ts';

/** A line's moves with their numbers. Choosing one puts the position after it on the board. */
export function PlayedLine({ line, onLine }: { line: Played; onLine: (line: Played) => void }): ReactElement {
  const list = useRef<HTMLDivElement>(null);
  useCurrentInSight(list, lastShown(line));

  const first = line.plies[0]!.after.previous!.setup.round;
  return (
    <div ref={list} className="played" role="group" aria-label="Moves">
      {line.plies.map(({ san, after }, index) => {
        const { turn, round } = after.previous!.setup;
        return (
          <span key={index}>
            {(turn === 0 || index === 0) && (
              <span className="number">{`${round - first + 1}${turn === 0 ? '.' : '…'}`}</span>
            )}
            <button
              type="button"
              className="san"
              aria-current={index + 1 === line.shown}
              onClick={() => onLine({ ...line, shown: index + 1 })}
            >
              {san}
            </button>
          </span>
        );
      })}
    </div>
  );
}
