import { useMemo, type ReactElement } from 'react';
import { unique } from '../../../../base/collections.ts';
import { twinsOf } from '../../../../lab/problems/twins.ts';
import { describeStipulation } from '../../../../lab/solver/stipulation.ts';
import { describeAnalysis } from '../../../../lab/solver/words.ts';
import type { Setup } from '../../../../rules/setup.ts';
import type { LabScreen } from '../../../model/lab-screen.ts';
import { useAnalyses } from './use-analyses.ts';

const SECONDS = 3;
const MOST_KEYS = 4;

/** The solver's verdict on each twin, kept up to date while a problem is being repaired. */
export function Soundness({ lab, draft }: { lab: LabScreen; draft: Setup }): ReactElement {
  const { game, stipulation, twins: texts, intended } = lab;
  const twins = useMemo(() => twinsOf({ game, setup: draft, stipulation }, texts), [game, draft, stipulation, texts]);
  const problems = twins.map(({ problem }) => problem.value);
  const { solved } = useAnalyses(problems, SECONDS, true);
  return (
    <div className="soundness" role="status" data-testid="soundness">
      {twins.map(({ letter, label, number, problem: { value, fault } }, index) => {
        const analysis = solved[index]?.analysis;
        const keys = unique(analysis?.solutions.flatMap(({ steps }) => steps[0]?.san ?? []) ?? []);
        const asked = value ? `${describeStipulation(value.position, value.stipulation)}?` : fault;
        return (
          <p key={number} className={value && 'verdict-line'}>
            <span className="aside">
              {texts.length > 0 && `${letter}) `}
              {value && number > 0 ? `${label}:` : asked}
            </span>{' '}
            <span>
              <b>{value && (analysis ? describeAnalysis(analysis, value.stipulation, intended)[0] : '…')}</b>{' '}
              {keys.slice(0, MOST_KEYS).join(', ')}
              {keys.length > MOST_KEYS && ', …'}
            </span>
          </p>
        );
      })}
    </div>
  );
}
