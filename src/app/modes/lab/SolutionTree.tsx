import type { ReactElement } from 'react';
import type { Game } from '../../../games/definition.ts';
import type { Continuation } from '../../../lab/solver/solve.ts';
import type { Ply } from '../../../notation/plies.ts';
import { useJob } from '../../state/use-job.ts';
import { JobStatus } from '../../ui/JobStatus.tsx';
import { positionTicket } from '../../workers/ticket.ts';

export interface TreeProps {
  readonly game: Game;
  /** The moves on the board. The tree is open along them. */
  readonly line: readonly Ply[];
  /** The moves that lead to this part of the tree. */
  readonly path: readonly string[];
  readonly onPlay: (path: readonly string[]) => void;
}

const isAlong = (line: readonly Ply[], path: readonly string[]): boolean =>
  path.every((san, index) => line[index]?.san === san);

/** The last move of a path, which plays the whole path. */
export function MoveButton({
  line,
  path,
  onPlay,
  mark = '',
}: Omit<TreeProps, 'game'> & { mark?: string }): ReactElement {
  return (
    <button
      type="button"
      className="san"
      aria-current={line.length === path.length && isAlong(line, path)}
      onClick={() => onPlay(path)}
    >
      {path.length % 2 === 1 ? `${(path.length + 1) / 2}. ` : '…'}
      {path.at(-1)}
      {mark}
    </button>
  );
}

/** Every defence to the attacker's last move, worked out when it is opened. */
function Defences({ within, ...tree }: TreeProps & { within: number }): ReactElement {
  const { game, line, path } = tree;
  const job = useJob('variations', { position: positionTicket(game, line[path.length - 1]!.after), within });
  return (
    <ul className="branch">
      {job.result?.map(({ defence, continuations, dual }) => (
        <li key={defence}>
          <MoveButton {...tree} path={[...path, defence]} />
          {dual && <span className="badge flaw">dual</span>}
          <Attacks {...tree} path={[...path, defence]} continuations={continuations} within={within} />
        </li>
      ))}
      {!job.result && (
        <li>
          <JobStatus job={job} label="Finding the variations" />
        </li>
      )}
    </ul>
  );
}

/** The attacker's winning moves, with the defences to whichever is on the board. `within` counts these moves. */
export function Attacks({
  continuations,
  within,
  ...tree
}: TreeProps & { continuations: readonly Continuation[]; within: number }): ReactElement {
  const { line, path } = tree;
  const open = continuations.find(({ san, mateIn }) => mateIn > 1 && isAlong(line, [...path, san]));
  return (
    <>
      {continuations.map(({ san, mateIn }) => (
        <MoveButton
          key={san}
          {...tree}
          path={[...path, san]}
          mark={mateIn > 1 && mateIn < within ? ` (in ${mateIn})` : path.length === 0 && mateIn > 1 ? '!' : ''}
        />
      ))}
      {open && <Defences key={open.san} {...tree} path={[...path, open.san]} within={within - 1} />}
    </>
  );
}
