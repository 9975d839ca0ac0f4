import { Fragment, useRef, type ReactElement } from 'react';
import { groupBy, runs } from '../../../../base/collections.ts';
import type { Match } from '../../../../match/match.ts';
import { makeLongMove } from '../../../../notation/write-move.ts';
import type { Rules } from '../../../../rules/rules.ts';
import type { Call, Veil } from '../../../../rules/umpire.ts';
import { callWords, turnsIn } from '../../../illustrate/calls.ts';
import { useCurrentInSight } from '../../../ui/use-current-in-sight.ts';

const isUnseenTry = (call: Call): boolean => call.type === 'no' && !call.own;

/** One call, or so many of the other side's refusals in a row. */
function Said({ rules, call, count }: { rules: Rules; call: Call; count: number }): ReactElement {
  if (call.type === 'any') return <span className="call">Any? {call.answer ? 'Yes' : 'No'}</span>;
  if (call.type === 'no')
    return (
      <span className="call">
        {call.own ? <del>{makeLongMove(rules.board, call.own)}</del> : `No${count > 1 ? ` ×${count}` : ''}`}
      </span>
    );
  const [move, announced] = callWords(rules, call);
  const isNews = call.own ?? call.capture !== undefined;
  return (
    <>
      <span className={isNews ? 'made' : 'made unknown'}>{move}</span>
      {announced && <span className="announced">{announced}</span>}
    </>
  );
}

/** In place of the moves: the viewer's own, and all that the umpire has said. */
export function CallList({ match: { game, record }, veil }: { match: Match; veil: Veil }): ReactElement {
  const list = useRef<HTMLDivElement>(null);
  const { length } = veil.calls;
  useCurrentInSight(list, length);
  if (length === 0) return <p className="move-list empty">What the umpire says will be listed here.</p>;

  const { round, turn } = record.start.setup;
  const rounds = groupBy(turnsIn(veil).entries(), ([index]) => round + ((index + turn) >> 1));
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, and has no button to take the keys.
    <div ref={list} className="move-list calls" role="group" aria-label="What the umpire has said" tabIndex={0}>
      {[...rounds].map(([number, turns]) => (
        <Fragment key={number}>
          <span className="number">{number}</span>
          {turns.map(([index, calls]) => (
            <div
              key={index}
              className="turn"
              aria-current={calls.includes(veil.calls.at(-1)!)}
              style={{ gridColumn: calls[0]!.player + 2 }}
            >
              {runs(calls, (a, b) => isUnseenTry(a) && isUnseenTry(b)).map((run, place) => (
                <Said key={place} rules={game} call={run[0]!} count={run.length} />
              ))}
            </div>
          ))}
        </Fragment>
      ))}
    </div>
  );
}
