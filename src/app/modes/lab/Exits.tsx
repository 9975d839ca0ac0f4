import type { ReactElement } from 'react';
import { attempt } from '../../../base/attempt.ts';
import { whyNoSolver, whyNoTables } from '../../../lab/requirements.ts';
import type { Setup } from '../../../rules/setup.ts';
import type { Screen } from '../../model/address.ts';
import { showing } from '../../model/carrying.ts';
import { validated } from '../../model/editing.ts';
import { lookedUp } from '../../model/lab-moves.ts';
import type { LabScreen } from '../../model/lab-screen.ts';
import { visit } from '../../state/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { Fault } from '../../ui/Fault.tsx';
import { useStateFor } from '../../ui/use-state-for.ts';

/** The ways on from a draft. One that is closed says why when it is tried. */
export function Exits({ lab, draft }: { lab: LabScreen; draft: Setup }): ReactElement {
  const { game } = lab;
  const [fault, setFault] = useStateFor<string>(draft);
  const { value: position } = validated(game, draft);
  const go = (next: () => Screen): void => setFault(attempt(() => visit(next())).fault);
  return (
    <>
      <div className="row exits">
        {!whyNoTables(game) && (
          <Button
            title="Find this position in its endgame table"
            disabled={!position}
            onClick={() => go(() => lookedUp(lab, position!))}
          >
            Look it up
          </Button>
        )}
        <Button
          tone={game.definition.array && !whyNoSolver(game) ? 'plain' : 'primary'}
          disabled={!position}
          onClick={() => go(() => showing('play', lab, draft))}
        >
          Play from here
        </Button>
        <Button disabled={draft.pieces.size === 0} onClick={() => go(() => showing('explore', lab, draft))}>
          Explore it
        </Button>
      </div>
      <Fault>{fault}</Fault>
    </>
  );
}
