import type { ReactElement } from 'react';
import { boardOf, findGame } from '../../../../games/registry.ts';
import { PUZZLE_BOARDS } from '../../../../lab/puzzles/boards.ts';
import { puzzlesOf } from '../../../../lab/puzzles/collections.ts';
import { EmptyBoard } from '../../../features/EmptyBoard.tsx';
import { Thumbnail } from '../../../features/Thumbnail.tsx';
import { collectionOf, type Puzzling } from '../../../model/puzzling.ts';
import { idOf } from '../../../model/solved-puzzles.ts';
import { visit } from '../../../state/workspace.ts';
import { useSolved } from './solved.ts';

/** Where there is no puzzle to show: why not, and the collections that there are. */
export function Elsewhere({
  puzzling: { game },
  reason,
  children,
}: {
  puzzling: Puzzling;
  reason: string;
  children: ReactElement;
}): ReactElement {
  const solved = useSolved();
  return (
    <div className="stack tour">
      <EmptyBoard game={game} prompt={reason} />
      <h2>Puzzles</h2>
      <div className="row">{children}</div>
      <ul className="line-list collections">
        {PUZZLE_BOARDS.map(findGame).map((definition) => {
          const puzzles = puzzlesOf(definition.id);
          const done = puzzles.filter((puzzle) => solved.includes(idOf(definition.id, puzzle)));
          return (
            <li key={definition.id}>
              <button type="button" onClick={() => visit(collectionOf({ definition }))}>
                <Thumbnail board={boardOf(definition)} />
                <b>{definition.name}</b>
                <span className="aside push">
                  {done.length} of {puzzles.length} solved
                </span>
              </button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
