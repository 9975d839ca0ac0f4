import type { ReactElement } from 'react';
import { capitalised, counted } from '../../../../base/words.ts';
import { GRADES, type Grade } from '../../../../lab/review/grades.ts';
import type { Match } from '../../../../match/match.ts';
import { knownValue } from '../../../../notation/pgn/known-value.ts';
import { playerName } from '../../../../rules/rules.ts';
import { endOfTurn, type Finding } from '../../../model/review/findings.ts';
import { SideDot } from '../../../ui/SideDot.tsx';
import { dispatch } from '../playing.ts';
import { GradeSign } from './GradeSign.tsx';

const PLURALS: Readonly<Record<Grade, string>> = {
  inaccuracy: 'inaccuracies',
  mistake: 'mistakes',
  blunder: 'blunders',
};

/** Each player's slips, which is also the key to their signs. Pressing a number goes to the next of those. */
export function Tally({ match, findings }: { match: Match; findings: readonly Finding[] }): ReactElement {
  const { game, record, path } = match;
  return (
    <table className="tally">
      <thead>
        <tr>
          <th>
            <span className="unseen">Player</span>
          </th>
          {GRADES.map((grade) => (
            <th key={grade}>
              <GradeSign grade={grade} /> {capitalised(PLURALS[grade])}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {game.players.map((side, player) => {
          const name = knownValue(record.tags[playerName(game, player)]) ?? playerName(game, player);
          return (
            <tr key={side}>
              <th scope="row">
                <div className="row">
                  <SideDot side={side} />
                  <span>{name}</span>
                </div>
              </th>
              {GRADES.map((grade) => {
                const slips = findings.filter((finding) => finding.player === player && finding.grade === grade);
                const next = slips.find(({ index }) => index >= path[0]!) ?? slips[0];
                return (
                  <td key={grade}>
                    {next ? (
                      <button
                        type="button"
                        aria-label={`${counted(slips.length, grade, PLURALS[grade])} by ${name}: go to the next`}
                        onClick={() => dispatch({ type: 'go', to: [endOfTurn(next)] })}
                      >
                        {slips.length}
                      </button>
                    ) : (
                      0
                    )}
                  </td>
                );
              })}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
