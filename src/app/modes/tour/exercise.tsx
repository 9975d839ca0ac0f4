import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { LOOK_ONLY, type BoardHandlers } from '../../../drawing/picture.ts';
import './exercises.css';

// What lessons and puzzles share.

/** Between the end of the user's move and the start of the reply. */
export const REPLY_PAUSE_MS = 450;

/** While a wrong move is on the board, choosing any cell takes it back. */
export const takingBack = (takeBack: () => void): BoardHandlers => ({ ...LOOK_ONLY, choose: takeBack });

interface Props {
  readonly isMissed: boolean;
  readonly isDone: boolean;
  readonly children: string;
}

/** What is asked, or how the last try went. */
export const TaskLine = ({ isMissed, isDone, children }: Props): ReactElement => (
  <p className={`task lesson-task ${isMissed ? 'missed' : isDone ? 'done' : ''}`}>
    {isDone && <Check size={20} aria-hidden />}
    {children}
  </p>
);
