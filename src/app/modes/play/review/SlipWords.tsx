import { useMemo, type ReactElement } from 'react';
import { withArticle } from '../../../../base/words.ts';
import { faultOf, makeSans, meritOf, pliesIn } from '../../../../lab/review/words.ts';
import type { GameRecord } from '../../../../notation/record.ts';
import { nameOfTurn, positionBefore, type Slip } from '../../../model/review/findings.ts';
import { GradeSign } from './GradeSign.tsx';

/** What is judged, and tried again. */
export const unitOf = ({ series }: GameRecord['game']): string => (series ? 'turn' : 'move');

interface Props {
  readonly record: GameRecord;
  readonly slip: Slip;
}

/** What was played, and why it is wrong. */
export function WhatWasWrong({ record, slip }: Props): ReactElement {
  const before = positionBefore(record, slip);
  const { played, better, grade } = slip;
  const fault = useMemo(() => faultOf(before, played, better), [before, played, better]);
  return (
    <p>
      <GradeSign grade={grade} />{' '}
      <b>
        {nameOfTurn(record, slip)} is {withArticle(grade)}.
      </b>{' '}
      {fault}
    </p>
  );
}

/** What was better, and why. */
export function WhatWasBetter({ record, slip, lead = 'Better was' }: Props & { readonly lead?: string }): ReactElement {
  const before = positionBefore(record, slip);
  const { played, better } = slip;
  const merit = useMemo(() => meritOf(before, better, played), [before, played, better]);
  return (
    <p className="answer">
      <b>
        {lead} {makeSans(pliesIn(before, better.codes))}.
      </b>{' '}
      {merit}
    </p>
  );
}
