import { useMemo, type ReactElement, type ReactNode } from 'react';
import { makeSan } from '../../notation/write-move.ts';
import type { Move, Position } from '../../rules/position.ts';
import { exampleMove } from './example-move.ts';
import { TypedEntry } from './TypedEntry.tsx';
import { useTypedTurn } from './use-typed-turn.ts';

interface Props {
  readonly position: Position;
  /** Why no move may be made now. */
  readonly closed: string | undefined;
  readonly thinking: boolean;
  readonly onMove: (move: Move) => void;
  /** Buttons to stand beside the box. */
  readonly children?: ReactNode;
  /** The user is to find a move, which an example might give away. */
  readonly isPuzzle?: boolean;
}

export function MoveEntry({ position, onMove, isPuzzle = false, ...entry }: Props): ReactElement {
  const enter = useTypedTurn(position, onMove);
  const hasExample = !entry.closed && !isPuzzle;
  const example = useMemo(() => hasExample && exampleMove(position), [hasExample, position]);
  return (
    <TypedEntry
      {...entry}
      subject={position}
      wanted={example ? `a move, such as ${makeSan(position, example)}` : 'a move'}
      onEnter={enter}
    />
  );
}
