import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { attempt } from '../../../base/attempt.ts';
import { sum } from '../../../base/numbers.ts';
import { counted } from '../../../base/words.ts';
import type { Game } from '../../../games/definition.ts';
import { DRAWISH, FAIR_MARGIN, LONG, SHORT, verdictOn } from '../../../lab/design/verdict.ts';
import { findingsOf } from '../../../lab/playtest/findings.ts';
import { USUAL_NODES } from '../../../lab/playtest/self-play.ts';
import { startPosition } from '../../../notation/position.ts';
import { playable } from '../../../rules/playable.ts';
import { Button } from '../../ui/Button.tsx';
import { JobStatus } from '../../ui/JobStatus.tsx';
import { rulesKeyOf } from './caching.ts';
import { CourseRows, OpeningRows, ResultRows, type Column } from './rows.tsx';
import { usePlaytests, type Subject } from './use-playtests.ts';
import './verdict.css';

/** The first is about the fewest games that can show a game to be fair. */
const GAME_COUNTS = [200, 400, 1000, 2000, 5000];

function headlineOf({ opening, forcedWin, findings }: Column): string {
  return opening ? verdictOn(opening, forcedWin?.winner, findings).headline : 'Looking at the array';
}

function Meanings(): ReactElement {
  return (
    <details className="aside">
      <summary>What the words mean</summary>
      <div className="stack">
        <p>
          The computer plays itself, looking at {USUAL_NODES.toLocaleString('en')} positions a move. Each bar is a 95%
          confidence interval, and a word is given only when the whole bar deserves it. The tinted part of a line is
          where a good game lies.
        </p>
        <p>
          <b>Fair</b> is every score within {100 * FAIR_MARGIN} points of an even share, with draws shared. <b>Quiet</b>{' '}
          is no check or capture on the first move, and no piece left loose to be won; anything else is <b>wild</b>.{' '}
          <b>Drawish</b> is over {100 * DRAWISH}% of draws. <b>Short</b> is a median under {SHORT} moves each, and{' '}
          <b>long</b> over {LONG}. The choice is how many legal moves a player has, on average.
        </p>
      </div>
    </details>
  );
}

function Judgement({ subjects }: { subjects: readonly Subject[] }): ReactElement {
  const [wanted, setWanted] = useState(GAME_COUNTS[0]!);
  const { trials, job } = usePlaytests(subjects, wanted);
  const columns = trials.map(({ games, ...known }, index): Column => {
    const { players, traits } = subjects[index]!.game;
    return {
      ...known,
      players,
      simultaneous: traits.simultaneous,
      findings: games.length > 0 ? findingsOf(players, games) : undefined,
    };
  });
  const counts = trials.map(({ games }) => games.length);
  const [played, all] = [sum(counts.map((count) => Math.min(count, wanted))), wanted * counts.length];
  const more = GAME_COUNTS.find((count) => count > Math.min(...counts));
  const isPair = columns.length > 1;

  return (
    <div className={`verdict stack ${isPair ? 'pair' : ''}`}>
      {!isPair && <h2 aria-live="polite">{headlineOf(columns[0]!)}</h2>}
      <JobStatus resumes job={job} label={`Playing: ${played} of ${all} games`} share={played / all} />
      {played === all && !job.running && more && (
        <Button icon={Plus} className="more" onClick={() => setWanted(more)}>
          Play {(more - Math.min(...counts)).toLocaleString('en')} more games
        </Button>
      )}
      <table className="figures">
        {isPair && (
          <thead>
            <tr>
              <td aria-hidden />
              {subjects.map(({ game }, index) => (
                <th key={index} scope="col">
                  <small>{index === 0 ? 'This design' : game.definition.name}</small>
                  <span aria-live="polite">{headlineOf(columns[index]!)}</span>
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          <tr className="rubric">
            <th scope="rowgroup" colSpan={columns.length + 1}>
              On the first move
            </th>
          </tr>
          <OpeningRows columns={columns} />
        </tbody>
        <tbody>
          <tr className="rubric">
            <th scope="row">In play</th>
            {counts.map((count, index) => (
              <td key={index}>{counted(count, 'game')}</td>
            ))}
          </tr>
          <ResultRows columns={columns} />
          <CourseRows columns={columns} />
        </tbody>
      </table>
      <Meanings />
    </div>
  );
}

/** How a game plays from its own array, by itself or beside a rival. */
export function Verdict({ game, rival }: { game: Game; rival?: Game | undefined }): ReactElement {
  const games = rival ? [game, rival] : [game];
  const { value: subjects, fault } = attempt(() =>
    games.map((one) => ({ game: one, start: playable(startPosition(one)) })),
  );
  if (!subjects) return <p className="fault">{fault}</p>;
  // A changed design starts again from the usual number of games.
  return <Judgement key={rulesKeyOf(game) + game.definition.design?.array} subjects={subjects} />;
}
