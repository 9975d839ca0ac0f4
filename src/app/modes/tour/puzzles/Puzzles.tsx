import { FlaskConical, Sparkles } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo, type ReactElement } from 'react';
import { counted } from '../../../../base/words.ts';
import type { Game } from '../../../../games/definition.ts';
import { GRADES, problemOf, puzzlesOf, type Puzzle } from '../../../../lab/puzzles/collections.ts';
import type { Problem } from '../../../../lab/solver/solutions.ts';
import { genreOf, parseStipulation } from '../../../../lab/solver/stipulation.ts';
import { screenOf } from '../../../model/address.ts';
import { composedScreen } from '../../../model/composed.ts';
import { posed } from '../../../model/posed.ts';
import type { Puzzling } from '../../../model/puzzling.ts';
import { idOf } from '../../../model/solved-puzzles.ts';
import { amend } from '../../../state/screen.ts';
import { visit } from '../../../state/workspace.ts';
import { Button } from '../../../ui/Button.tsx';
import { Elsewhere } from './Elsewhere.tsx';
import { OwnProblem } from './OwnProblem.tsx';
import { PuzzleStep } from './PuzzleStep.tsx';
import { markSolved, useSolved } from './solved.ts';
import './puzzles.css';

const findMore = ({ game }: Puzzling): void =>
  visit(screenOf('lab', posed(game), { tool: 'more', experiment: 'find' }));

const useProblem = (game: Game, puzzle: Puzzle | undefined): Problem | undefined =>
  useMemo(() => puzzle && problemOf(game, puzzle), [game, puzzle]);

function Collection({ puzzling, number }: { puzzling: Puzzling; number: number | undefined }): ReactElement {
  const { game, view } = puzzling;
  const { id } = game.definition;
  const [puzzles, solved] = [puzzlesOf(id), useSolved()];
  const ticks = puzzles.map((puzzle) => solved.includes(idOf(id, puzzle)));
  const index = number === undefined ? Math.max(ticks.indexOf(false), 0) : number - 1;
  const puzzle = puzzles[index];
  const problem = useProblem(game, puzzle);

  // The address must hold the puzzle that was chosen, or solving it would bring on the next.
  const settle = useEffectEvent(() => puzzle && number === undefined && amend({ ...puzzling, puzzle: index + 1 }));
  useEffect(() => void settle(), [number]);

  if (!puzzle || !problem)
    return (
      <Elsewhere
        puzzling={puzzling}
        reason={
          puzzles.length > 0
            ? `This board has only ${counted(puzzles.length, 'puzzle')}.`
            : 'This board has no collection, but the program can compose for it.'
        }
      >
        <Button tone="primary" onClick={() => findMore(puzzling)}>
          Find problems on this board
        </Button>
      </Elsewhere>
    );

  const stops = puzzles.map((other, at) => {
    const stipulation = parseStipulation(other.stipulation);
    return {
      title: `${GRADES[other.grade]}: ${genreOf(stipulation)} in ${stipulation.moves}`,
      isDone: ticks[at]!,
      go: () =>
        visit({
          ...puzzling,
          view: { ...view, camera: undefined, level: undefined },
          note: undefined,
          puzzle: at + 1,
          moves: '',
        }),
    };
  });
  const solution = (): void => visit(composedScreen(puzzling, problem.position.setup, problem.stipulation));
  return (
    <PuzzleStep
      key={index}
      puzzling={puzzling}
      problem={problem}
      itinerary={{
        title: 'Puzzles',
        stops,
        index,
        end: { label: 'Find more', icon: Sparkles, go: () => findMore(puzzling) },
      }}
      text={`Composed by the program. You have solved ${ticks.filter(Boolean).length} of ${puzzles.length}.`}
      onSolved={() => markSolved(idOf(id, puzzle))}
    >
      <ul className="praise aside" aria-label="Why it was chosen">
        {puzzle.reasons.map((reason) => (
          <li key={reason}>{reason}</li>
        ))}
      </ul>
      <div className="row">
        <Button icon={FlaskConical} onClick={solution}>
          Open it in the Lab
        </Button>
      </div>
    </PuzzleStep>
  );
}

export default function Puzzles({ puzzling }: { puzzling: Puzzling }): ReactElement {
  const { puzzle } = puzzling;
  return typeof puzzle === 'object' ? (
    <OwnProblem puzzling={puzzling} lab={puzzle} />
  ) : (
    <Collection puzzling={puzzling} number={puzzle} />
  );
}
