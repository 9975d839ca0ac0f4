import { FileUp, Puzzle } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { MOST_TWINS } from '../../../../lab/problems/diagram.ts';
import { twinsOf } from '../../../../lab/problems/twins.ts';
import { isProofGame } from '../../../../lab/solver/stipulation.ts';
import { playerName } from '../../../../rules/rules.ts';
import type { Setup } from '../../../../rules/setup.ts';
import { importFile } from '../../../state/importing.ts';
import { validated } from '../../../model/editing.ts';
import { withStipulation, withTwins } from '../../../model/lab-moves.ts';
import { puzzleOf } from '../../../model/puzzling.ts';
import { amend } from '../../../state/screen.ts';
import { visit } from '../../../state/workspace.ts';
import { Button } from '../../../ui/Button.tsx';
import { FileButton } from '../../../ui/FileButton.tsx';
import type { LabProps } from '../props.ts';
import { Still } from '../Still.tsx';
import { Particulars } from './Particulars.tsx';
import './solve.css';
import { Solving } from './Solving.tsx';
import { StipulationPicker } from '../StipulationPicker.tsx';
import { Fold } from './Fold.tsx';
import { TwinForm } from './TwinForm.tsx';

export function SolveTool({ lab, change, draft }: LabProps & { draft: Setup }): ReactElement {
  const { game, stipulation, twins: texts, title } = lab;
  const diagram = useMemo(() => ({ game, setup: draft, stipulation }), [game, draft, stipulation]);
  const twins = useMemo(() => twinsOf(diagram, texts), [diagram, texts]);
  const { value: position } = validated(game, draft);
  const isOver = position?.isCheckmate && texts.length === 0 && !isProofGame(stipulation);
  const rest = (mayBeSolved: boolean): ReactElement => (
    <>
      <div>
        {texts.length < MOST_TWINS && (
          <Fold title="Add a twin">
            <TwinForm diagram={diagram} known={texts} onAdd={(text) => amend(withTwins(lab, [...texts, text]))} />
          </Fold>
        )}
        <Fold title="Author, who begins, solutions intended">
          <Particulars lab={lab} change={change} draft={draft} />
        </Fold>
      </div>
      <p className="aside">
        A key is a first move that solves the problem. A second key is a cook, and a second way to go on is a dual. To
        repair a problem, change it under Edit, where this verdict follows every change.
      </p>
      <div className="row wrap">
        <Button tone="quiet" icon={Puzzle} disabled={!position || !mayBeSolved} onClick={() => visit(puzzleOf(lab))}>
          Try it as a puzzle
        </Button>
        <FileButton tone="quiet" icon={FileUp} onFile={importFile}>
          Open a Popeye file
        </FileButton>
      </div>
    </>
  );
  return (
    <>
      <StipulationPicker value={stipulation} onChange={(asked) => amend(withStipulation(lab, asked))} />
      {title.trim() && <p className="aside credit">{title}</p>}
      {isOver ? (
        <>
          <Still rules={game} setup={draft} prompt={`${playerName(game, draft.turn)} is already mated.`} />
          <p>This is a mate, so there is nothing to solve. To make a problem of it, move a piece back under Edit.</p>
          {rest(false)}
        </>
      ) : (
        <Solving lab={lab} change={change} twins={twins}>
          {rest}
        </Solving>
      )}
    </>
  );
}
