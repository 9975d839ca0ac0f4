import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Game, GameDefinition } from '../../../games/definition.ts';
import { GAMES, makeGame } from '../../../games/registry.ts';
import { describeProspect, percent, prospectOf } from '../../../lab/tables/words.ts';
import { isKing, officerKinds } from '../../../rules/pieces.ts';
import { BoardLabel } from '../../features/BoardLabel.tsx';
import { figureOf } from '../../../drawing/pieces.ts';
import { PieceIcon } from '../../map/PieceIcon.tsx';
import { labCodec } from '../../model/lab-codec.ts';
import { posed } from '../../model/posed.ts';
import { download } from '../../state/download.ts';
import { visit } from '../../state/workspace.ts';
import { useJob } from '../../state/use-job.ts';
import { Button } from '../../ui/Button.tsx';
import { JobStatus } from '../../ui/JobStatus.tsx';
import { WideTable } from '../../ui/WideTable.tsx';
import type { GridFinding } from '../../workers/table-jobs.ts';

const boards = (): GameDefinition[] => GAMES.filter((definition) => makeGame(definition).players.length === 2);

/** Each piece alone, each officer doubled, and the two slightest together. */
function smallForces(game: Game): string[] {
  const officers = officerKinds(game);
  const pairs = officers.map((kind) => kind.repeat(2)).toSpliced(-1, 0, officers.slice(-2).join(''));
  return [...game.kinds.filter((kind) => !isKing({ kind })), ...pairs];
}

interface Square {
  readonly definition: GameDefinition;
  readonly material: string;
  readonly finding: GridFinding | undefined;
}

function csvOf(squares: readonly Square[]): string {
  const rows = squares.map(({ definition, material, finding }) => {
    if (!finding || 'refusal' in finding)
      return [definition.id, material, finding ? 'too large' : 'not yet built', '', '', '', '', ''];
    const { legal, wins, draws, losses, longestWin } = finding.summary[0];
    return [definition.id, material, prospectOf(finding.summary, 0), legal, wins, draws, losses, longestWin];
  });
  const head = ['board', 'material', 'white to move wins', 'legal', 'wins', 'draws', 'losses', 'longest win'];
  return [head, ...rows].map((row) => `${row.join()}\r\n`).join('');
}

function Finding({ definition, material, finding }: Square): ReactElement {
  if (!finding) return <td aria-label="Not yet built" />;
  if ('refusal' in finding)
    return (
      <td title={finding.refusal}>
        <small>too large</small>
      </td>
    );
  const { summary } = finding;
  const prospect = prospectOf(summary, 0);
  const said = `${definition.name}, ${material}: White ${describeProspect(summary, 0)}`;
  return (
    <td className={prospect}>
      <button
        type="button"
        title={said}
        aria-label={said}
        onClick={() => visit(labCodec.read(posed(makeGame(definition)), { material }))}
      >
        {prospect === 'never' ? 'no' : `in ${summary[0].longestWin}`}
        {prospect !== 'never' && (
          <small>{prospect === 'always' ? 'always' : percent(summary[0].wins, summary[0].legal)}</small>
        )}
      </button>
    </td>
  );
}

export function MatingGrid(): ReactElement {
  const game = makeGame(boards()[0]!);
  const forces = smallForces(game);
  const wanted = boards().flatMap((definition) => forces.map((force) => ({ definition, material: `K${force}vK` })));
  const job = useJob(
    'grid',
    wanted.map(({ definition: { id }, material }) => ({ game: { id, options: {} }, material })),
  );
  const squares = wanted.map((square, index) => ({ ...square, finding: (job.result ?? job.progress)?.[index] }));
  const done = squares.filter(({ finding }) => finding).length;

  return (
    <>
      <div className="field">
        <p className="aside">
          A king and these pieces against a lone king, with the move: the longest forced mate, and how often there is
          one. Choose a cell to study it.
        </p>
        <Button icon={Download} onClick={() => download('what-mates-here.csv', csvOf(squares), 'text/csv')}>
          CSV
        </Button>
      </div>
      <WideTable label="Boards by force" className="grid">
        <thead>
          <tr>
            <th scope="col">Board</th>
            {forces.map((force) => (
              <th key={force} scope="col">
                <span className="unseen">K{force}vK</span>
                {Array.from(force, (kind, index) => (
                  <PieceIcon key={index} {...figureOf(game, { kind, player: 0 })} />
                ))}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {boards().map((definition) => (
            <tr key={definition.id}>
              <th scope="row">
                <BoardLabel definition={definition} />
              </th>
              {squares
                .filter((square) => square.definition === definition)
                .map((square) => (
                  <Finding key={square.material} {...square} />
                ))}
            </tr>
          ))}
        </tbody>
      </WideTable>
      <JobStatus job={job} label={`${done} of ${squares.length} tables`} share={done / squares.length} />
    </>
  );
}
