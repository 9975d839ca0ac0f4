import type { ReactElement } from 'react';
import { chancesOf } from '../../../engine/chances.ts';
import { describeScore, mateInOf } from '../../../engine/scores.ts';
import { sansOf } from '../../../notation/plies.ts';
import type { Position } from '../../../rules/position.ts';
import { sideColours } from '../../../drawing/palette.ts';
import { playerName } from '../../../rules/rules.ts';
import type { Opinion } from '../../workers/engine-jobs.ts';

/** The evaluation bar and the best line. With two players it speaks for the first; with three, for the one to move. */
export function Analysis({ position, opinion }: { position: Position; opinion: Opinion | undefined }): ReactElement {
  const { rules, setup } = position;
  const duel = rules.players.length === 2;
  const player = duel ? 0 : setup.turn;
  const score = (opinion?.score ?? 0) * (player === setup.turn ? 1 : -1);
  const mateIn = mateInOf(score);
  const share = chancesOf(score, rules.players.length);

  const verdict = (): string => {
    const winner = playerName(rules, score > 0 ? 0 : 1);
    if (mateIn !== undefined && !rules.traits.alternating) return `${winner} has a forced win`;
    if (mateIn !== undefined && duel)
      return `${winner} ${rules.traits.usualEndings ? 'mates' : 'wins'} in ${Math.abs(mateIn)}`;
    return opinion?.exact ? 'Draw' : `${duel ? '' : `${playerName(rules, player)} `}${describeScore(score)}`;
  };

  return (
    <div className="analysis">
      <div
        className={duel ? 'gauge' : 'gauge of-three'}
        role="meter"
        aria-label={`${playerName(rules, player)}’s chances`}
        aria-valuenow={Math.round(100 * share)}
      >
        <span style={{ width: `${100 * share}%`, background: sideColours(rules.players[player]!).body }} />
      </div>
      <p className="aside">
        {opinion ? (
          <>
            <b>{verdict()}</b> {opinion.exact ? 'exact, from the table' : `depth ${opinion.depth}`} ·{' '}
            {sansOf(
              position,
              opinion.codes.map((code) => ({ code })),
            ).join(' ')}
          </>
        ) : (
          'Thinking…'
        )}
      </p>
    </div>
  );
}
