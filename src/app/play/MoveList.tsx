import { useEffect, useRef, type ReactElement } from 'react';
import { groupBy } from '../../geometry/collections.ts';
import type { Match } from './match.ts';

export function MoveList({
  match: { game, plies, shown },
  onShow,
}: {
  match: Match;
  onShow: (shown: number) => void;
}): ReactElement {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>('[aria-current=true]');
    list.current?.scrollTo({ top: shown === 0 ? 0 : (current?.offsetTop ?? 0) - list.current.clientHeight / 2 });
  }, [shown]);

  if (plies.length === 0) return <p className="move-list empty">The moves will be listed here.</p>;
  const rounds = groupBy(plies.entries(), ([, { after }]) => after.previous!.setup.round);
  return (
    <ol ref={list} className="move-list" aria-label="Moves">
      {[...rounds].map(([round, entries]) => (
        <li key={round} style={{ gridTemplateColumns: `2.5em repeat(${game.players.length}, 1fr)` }}>
          <span>{round}</span>
          {entries.map(([index, { san, move }]) => (
            <button
              key={index}
              type="button"
              style={{ gridColumn: move.piece.player + 2 }}
              aria-current={index + 1 === shown}
              onClick={() => onShow(index + 1)}
            >
              {san}
            </button>
          ))}
        </li>
      ))}
    </ol>
  );
}
