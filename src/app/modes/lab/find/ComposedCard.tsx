import type { ReactElement } from 'react';
import type { Composition } from '../../../../lab/compose/appraisal.ts';
import { signed } from '../../../../lab/compose/merits.ts';
import { describeStipulation, type Stipulation } from '../../../../lab/solver/stipulation.ts';
import { composedScreen } from '../../../model/composed.ts';
import type { LabScreen } from '../../../model/lab-screen.ts';
import { puzzleOf } from '../../../model/puzzling.ts';
import { visit, workspace } from '../../../state/workspace.ts';
import { FoundCard } from './FoundCard.tsx';

interface Props {
  readonly lab: LabScreen;
  readonly problem: Composition;
  /** Its rank, from 0. */
  readonly place: number;
  readonly stipulation: Stipulation;
}

/** A problem that the program has composed, with the reasons for its score. */
export function ComposedCard({ lab, problem, place, stipulation }: Props): ReactElement {
  const { game } = lab;
  const { setup, score, merits } = problem;
  const screen = (): LabScreen => composedScreen(lab, setup, stipulation);
  return (
    <FoundCard
      game={game}
      setup={setup}
      title={`${place + 1}. ${describeStipulation({ rules: game, setup }, stipulation)}`}
      badge={`Score ${signed(score).replace('+', '')}`}
      ways={{
        'Try it': () => visit(puzzleOf(screen())),
        [game.players.length > 2 ? 'Edit it' : 'Solution']: () => workspace.begin(screen(), 'pasted'),
      }}
    >
      <ul className="merits">
        {merits.map(({ points, reason }) => (
          <li key={reason} className={points < 0 ? 'flaw' : undefined}>
            <b>{signed(points)}</b> {reason}
          </li>
        ))}
      </ul>
    </FoundCard>
  );
}
