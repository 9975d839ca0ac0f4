import type { ReactElement } from 'react';
import { isStack } from '../../geometry/board.ts';
import { reachOf } from '../../lab/reach.ts';
import { moveKind } from '../../drawing/pieces.ts';
import type { Exploration } from '../model/exploration.ts';
import { MarkKey } from '../ui/MarkKey.tsx';

/** On a stack, what each kind of target looks like, and how many there are. */
export function MoveKinds({
  exploration: { game, pieces, active },
}: {
  exploration: Exploration;
}): ReactElement | undefined {
  if (!isStack(game.board)) return undefined;
  const kinds = reachOf(game, pieces, active).map((to) => moveKind(game.board, active, to));
  const count = (kind: string): number => kinds.filter((other) => other === kind).length;
  return (
    <MarkKey
      entries={[
        ['target', `${count('target')} flat`],
        ['vertical', `${count('vertical')} vertical`],
        ['total', `${count('total')} total`],
        ['shadow', 'shadow'],
      ]}
    />
  );
}
