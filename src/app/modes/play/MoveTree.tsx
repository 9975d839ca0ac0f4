import { Fragment, useRef, type ReactElement } from 'react';
import { groupBy, runs } from '../../../base/collections.ts';
import { range } from '../../../base/numbers.ts';
import type { Grade } from '../../../lab/review/grades.ts';
import { judgesMove } from '../../../notation/annotations.ts';
import { proseOf } from '../../../notation/comment.ts';
import { positionAt, type Entry, type GameRecord, type MoveLine, type Place } from '../../../notation/record.ts';
import { questionsIn } from '../../../notation/tries.ts';
import { turnsOf, type Turn } from '../../../notation/turns.ts';
import { makeLongMove } from '../../../notation/write-move.ts';
import { ANY } from '../../../rules/umpire.ts';
import { isSequel, isWaiver } from '../../../rules/sequel.ts';
import type { Match } from '../../../match/match.ts';
import { endOfTurn } from '../../model/review/findings.ts';
import { SideDot } from '../../ui/SideDot.tsx';
import { useCurrentInSight } from '../../ui/use-current-in-sight.ts';
import { Glyph } from './Glyph.tsx';
import { headingOf } from './heading.ts';
import { GradeSign } from './review/GradeSign.tsx';
import { useFindings } from './review/use-review.ts';

/** Of a longer line, only this many moves each side of the present one are listed. */
const WINDOW = 400;

interface Tree {
  readonly current: string;
  readonly record: GameRecord;
  /** What a review has found, by the place after each turn. */
  readonly grades: ReadonlyMap<string, Grade | undefined>;
  readonly onGo: (path: Place) => void;
}

function Remark({ comment }: { comment: string | undefined }): ReactElement | undefined {
  const prose = proseOf(comment).trim();
  return prose ? <q>{prose}</q> : undefined;
}

function Move({ entry, path, tree }: { entry: Entry; path: Place; tree: Tree }): ReactElement {
  const grade = tree.grades.get(path.join());
  return (
    <button
      type="button"
      className={isWaiver(entry.move.code) ? 'san waiver' : isSequel(entry.move.code) ? 'san sequel' : 'san'}
      aria-current={path.join() === tree.current}
      onClick={() => tree.onGo(path)}
    >
      {entry.move.san}
      {entry.nags?.map((nag, index) => (
        <Fragment key={index}>
          {!judgesMove(nag) && ' '}
          <Glyph nag={nag} />
        </Fragment>
      ))}
      {grade && (
        <>
          {'\u00a0'}
          <GradeSign grade={grade} alone />
        </>
      )}
    </button>
  );
}

/** What was put to the umpire before a move. */
function Questions({ entry, tree }: { entry: Entry; tree: Tree }): ReactElement[] {
  const { game } = tree.record;
  return (game.traits.visible ? [] : questionsIn(game, entry.comment)).map((question, index) => (
    <span key={index} className="call">
      {question === ANY ? 'Any?' : <del>{makeLongMove(game.board, question)}</del>}
    </span>
  ));
}

/** The variations of the move at `path`, which ends in that move's index. */
function Variations({ entry, path, tree }: { entry: Entry; path: Place; tree: Tree }): ReactElement {
  const inline = (line: MoveLine, stem: Place): ReactElement[] =>
    turnsOf(positionAt(tree.record, path), line).flatMap(({ index: first, count, number, opens }) =>
      range(count).map((made) => {
        const [index, step] = [first + made, line[first + made]!];
        return (
          <Fragment key={index}>
            <Remark comment={step.preface} />
            {made === 0 && (index === 0 || opens) && <span className="number">{`${number}${opens ? '.' : '…'}`}</span>}
            <Move entry={step} path={[...stem, index + 1]} tree={tree} />
            <Remark comment={step.comment} />
            <Variations entry={step} path={[...stem, index]} tree={tree} />
          </Fragment>
        );
      }),
    );
  return (
    <>
      {entry.variations?.map((line, index) => (
        <div key={index} className="variation">
          {inline(line.slice(0, 2 * WINDOW), [...path, index])}
        </div>
      ))}
    </>
  );
}

/** One player's turn in the main line. A series is broken only where something is said of one of its moves. */
function TurnMoves({ turn, column, tree }: { turn: Turn; column: number; tree: Tree }): ReactElement[] {
  const { game, line } = tree.record;
  const indices = range(turn.count).map((made) => turn.index + made);
  return runs(indices, (index) => !proseOf(line[index]!.comment).trim() && !line[index]!.variations?.length).map(
    (run) => (
      <Fragment key={run[0]}>
        <div className="turn" style={{ gridColumn: column }}>
          {game.series?.counted && <SideDot side={game.players[turn.player]!} />}
          {run.map((index) => (
            <Fragment key={index}>
              <Questions entry={line[index]!} tree={tree} />
              <Move entry={line[index]!} path={[index + 1]} tree={tree} />
            </Fragment>
          ))}
        </div>
        <Remark comment={line[run.at(-1)!]!.comment} />
        <Variations entry={line[run.at(-1)!]!} path={[run.at(-1)!]} tree={tree} />
      </Fragment>
    ),
  );
}

/** The main line in rows, with comments and variations between them. */
export function MoveTree({ match, onGo }: { match: Match; onGo: (path: Place) => void }): ReactElement {
  const list = useRef<HTMLDivElement>(null);
  const { game, record, path } = match;
  const grades = new Map(useFindings(match).map((finding) => [`${endOfTurn(finding)}`, finding.grade]));
  const tree = { current: path.join(), record, grades, onGo };
  useCurrentInSight(list, tree.current);
  const { line, start, comment } = record;
  const shown = turnsOf(start, line).filter(({ index }) => Math.abs(index - path[0]!) <= WINDOW);
  const columns = game.series?.counted ? 1 : game.players.length;
  const heading = headingOf(match);
  if (line.length === 0 && !comment && !heading)
    return <p className="move-list empty">The moves will be listed here.</p>;

  return (
    <div
      ref={list}
      className="move-list"
      role="group"
      aria-label="Moves"
      style={{ gridTemplateColumns: `2.5em repeat(${columns}, 1fr)` }}
    >
      {heading && <p className="aside">{heading}</p>}
      <Remark comment={comment} />
      {[...groupBy(shown, ({ number }) => number)].map(([number, turns]) => (
        <Fragment key={number}>
          <span className="number">{number}</span>
          {turns.map((turn) => (
            <TurnMoves key={turn.index} turn={turn} column={(turn.player % columns) + 2} tree={tree} />
          ))}
        </Fragment>
      ))}
    </div>
  );
}
