import type { ReactElement } from 'react';
import { choice } from '../../../../lab/problems/sheet.ts';
import type { Problem } from '../../../../lab/solver/solutions.ts';
import type { Ply } from '../../../../notation/plies.ts';
import { useJob } from '../../../state/use-job.ts';
import { JobStatus } from '../../../ui/JobStatus.tsx';
import { positionTicket } from '../../../workers/ticket.ts';
import { PartView, type BoardLine } from './SheetView.tsx';

/** What the solver makes of resisted play that has left the written solution. */
export function FromHere({
  problem: { game, position: start, stipulation },
  plies,
  ...boardLine
}: BoardLine & { problem: Problem; plies: readonly Ply[] }): ReactElement | undefined {
  const { after } = plies.at(-1)!;
  const isAttack = ({ move }: Ply): boolean => move.piece.player === start.setup.turn;
  const attacking = !isAttack(plies.at(-1)!);
  // Set play has left out the first move.
  const number = plies.filter(isAttack).length + Number(!isAttack(plies[0]!));
  const within = stipulation.moves - number;
  const isOver = after.moves.length === 0 || within < (attacking || stipulation.play === 'direct' ? 1 : 0);
  const job = useJob(
    'standing',
    isOver ? undefined : { position: positionTicket(game, after), stipulation, attacking, within },
  );
  if (!job.result) return <JobStatus job={job} label="Looking from here" />;

  const steps = 'attacks' in job.result ? job.result.attacks : job.result.refutations;
  const [some, none] = attacking ? ['From here', 'No move does it from here.'] : ['Refuted by', 'No defence holds.'];
  const before = boardLine.line.map((code) => [code]);
  return (
    <p className="from-here" role="status">
      <span className="aside">{steps.length > 0 ? some : none}</span>
      {choice(steps, before, attacking ? `${number + 1}. ` : `${number}… `).map((part, index) => (
        <PartView key={index} part={part} {...boardLine} />
      ))}
    </p>
  );
}
