import { useRef, type ReactElement } from 'react';
import { numberingOf } from '../../notation/turns.ts';
import { lastShown, type Played } from '../model/played.ts';
import { useCurrentInSight } from '../ui/use-current-in-sight.ts';

/** A line's moves with their numbers. Choosing one puts the position after it on the board. */
export function PlayedLine({ line, onLine }: { line: Played; onLine: (line: Played) => void }): ReactElement {
  const list = useRef<HTMLDivElement>(null);
  useCurrentInSight(list, lastShown(line));

  const first = numberingOf(line.plies[0]!.after.previous!).number;
  return (
    <div ref={list} className="played" role="group" aria-label="Moves">
      {line.plies.map(({ san, after }, index) => {
        const { number, opens } = numberingOf(after.previous!);
        return (
          <span key={index}>
            {(opens || index === 0) && <span className="number">{`${number - first + 1}${opens ? '.' : '…'}`}</span>}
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
