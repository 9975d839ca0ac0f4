import { useState, type ReactElement } from 'react';
import { attempt } from '../../../../base/attempt.ts';
import { MOST_INTENDED, withTurn } from '../../../../lab/problems/diagram.ts';
import { isProofGame, makeStipulation, parseStipulation } from '../../../../lab/solver/stipulation.ts';
import { playerName } from '../../../../rules/rules.ts';
import type { Setup } from '../../../../rules/setup.ts';
import { withDraft, withStipulation } from '../../../model/lab-moves.ts';
import { LONGEST_TITLE } from '../../../model/lab-screen.ts';
import { amend } from '../../../state/screen.ts';
import { workspace } from '../../../state/workspace.ts';
import { Choice } from '../../../ui/Choice.tsx';
import { Fault } from '../../../ui/Fault.tsx';
import { Stepper } from '../../../ui/Stepper.tsx';
import { useStateFor } from '../../../ui/use-state-for.ts';
import type { LabProps } from '../props.ts';

/** What is printed over and under a diagram. */
export function Particulars({ lab, change, draft }: LabProps & { draft: Setup }): ReactElement {
  const { game, stipulation, intended = 1, title } = lab;
  const [typed, setTyped] = useStateFor<string>(stipulation);
  const [isRetitling, setRetitling] = useState(false);
  const { value: asked, fault } = attempt(() => (typed === undefined ? undefined : parseStipulation(typed)));
  const ask = (): void => {
    if (!asked) return;
    amend(withStipulation(lab, asked));
    setTyped(undefined);
  };

  return (
    <div className="stack">
      <input
        type="text"
        aria-label="Author and source"
        placeholder="Author and source"
        maxLength={LONGEST_TITLE}
        value={title}
        onBlur={() => setRetitling(false)}
        onChange={({ target }) => {
          workspace.amend({ ...lab, title: target.value }, isRetitling);
          setRetitling(true);
        }}
      />
      <label className="field typed-stipulation">
        Stipulation
        <input
          type="text"
          aria-invalid={fault !== undefined}
          spellCheck={false}
          autoCapitalize="off"
          value={typed ?? makeStipulation(stipulation)}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={({ key }) => key === 'Enter' && ask()}
          onBlur={ask}
        />
      </label>
      <Fault>{fault}</Fault>
      {!isProofGame(stipulation) && (
        <div className="field">
          Who begins
          <Choice
            label="Who begins"
            alternatives={game.players.map((_, player) => ({ value: player, label: playerName(game, player) }))}
            value={draft.turn}
            onChange={(turn) => amend(withDraft(lab, withTurn(draft, turn)))}
          />
        </div>
      )}
      <div className="row">
        Solutions intended
        <Stepper
          labels={['Fewer solutions', 'More solutions']}
          value={intended}
          least={1}
          most={MOST_INTENDED}
          onChange={(count) => change({ intended: count > 1 ? count : undefined })}
        >
          {`${intended}`}
        </Stepper>
      </div>
    </div>
  );
}
