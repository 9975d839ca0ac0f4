import type { CSSProperties, ReactElement } from 'react';
import type { Grade } from '../../../../lab/review/grades.ts';

/** A ring, a triangle and a diamond, in a box of 12. */
const SHAPES: Readonly<Record<Grade, string>> = {
  inaccuracy: 'M6 1.6a4.4 4.4 0 1 0 0 8.8a4.4 4.4 0 1 0 0-8.8ZM6 3.9a2.1 2.1 0 1 1 0 4.2a2.1 2.1 0 1 1 0-4.2Z',
  mistake: 'M6 .9 11.4 10.4H.6Z',
  blunder: 'M6 0 12 6 6 12 0 6Z',
};

interface Props {
  readonly grade: Grade;
  /** No words beside it say what it is. */
  readonly alone?: boolean;
  readonly style?: CSSProperties;
}

export function GradeSign({ grade, alone = false, style }: Props): ReactElement {
  return (
    <svg
      className={`grade ${grade}`}
      viewBox="0 0 12 12"
      style={style}
      {...(alone ? { role: 'img', 'aria-label': grade } : { 'aria-hidden': true })}
    >
      <path d={SHAPES[grade]} />
    </svg>
  );
}
