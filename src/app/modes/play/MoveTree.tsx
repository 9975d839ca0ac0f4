import { Fragment, useRef, type ReactElement } from 'react';
import { groupBy } from '../../../base/collections.ts';
import { proseOf } from '../../../notation/comment.ts';
import { GLYPHS } from '../../../notation/pgn/tokens.ts';
import type { Entry, MoveLine, Place } from '../../../notation/record.ts';
import type { Match } from '../../model/play/match.ts';
import { knownValue } from '../../model/saving/describe.ts';
import { useCurrentInSight } from '../../ui/use-current-in-sight.ts';

/** Of a longer line, only this many moves each side of the present one are listed. */
const WINDOW = 400;

interface Tree {
  readonly current: string;
  readonly players: number;
  readonly onGo: (path: Place) => void;
}

function glyphOf(nag: number): string {
  const glyph = Object.keys(GLYPHS).find((sign) => GLYPHS[sign] === nag) ?? `$${nag}`;
  return /^[!?]/.test(glyph) ? glyph : ` ${glyph}`;
}

function Remark({ comment }: { comment: string | undefined }): ReactElement | undefined {
  const prose = proseOf(comment).trim();
  return prose ? <q>{prose}</q> : undefined;
}

function Move({ entry, path, tree, column }: { entry: Entry; path: Place; tree: Tree; column?: number }): ReactElement {
  return (
    <button
      type="button"
      className="san"
      style={{ gridColumn: column }}
      aria-current={path.join() === tree.current}
      onClick={() => tree.onGo(path)}
    >
      {entry.move.san}
      {entry.nags?.map(glyphOf)}
    </button>
  );
}

/** The variations of the move at `path`, which ends in that move's index. `ply` counts from the start of round 0. */
function Variations({ entry, path, ply, tree }: { entry: Entry; path: Place; ply: number; tree: Tree }): ReactElement {
  const numberAt = (at: number): string => `${Math.floor(at / tree.players)}${at % tree.players === 0 ? '.' : '…'}`;
  const inline = (line: MoveLine, stem: Place): ReactElement[] =>
    line.slice(0, 2 * WINDOW).map((step, index) => (
      <Fragment key={index}>
        <Remark comment={step.preface} />
        {(index === 0 || (ply + index) % tree.players === 0) && <span className="number">{numberAt(ply + index)}</span>}
        <Move entry={step} path={[...stem, index + 1]} tree={tree} />
        <Remark comment={step.comment} />
        <Variations entry={step} path={[...stem, index]} ply={ply + index} tree={tree} />
      </Fragment>
    ));
  return (
    <>
      {entry.variations?.map((line, index) => (
        <div key={index} className="variation">
          {inline(line, [...path, index])}
        </div>
      ))}
    </>
  );
}

/** The main line in rows, with comments and variations between them. */
export function MoveTree({
  match: { game, record, path },
  onGo,
}: {
  match: Match;
  onGo: (path: Place) => void;
}): ReactElement {
  const list = useRef<HTMLDivElement>(null);
  const tree = { current: path.join(), players: game.players.length, onGo };
  useCurrentInSight(list, tree.current);
  const { line, start, comment, tags } = record;
  const firstPly = start.setup.round * tree.players + start.setup.turn;
  const first = Math.max(0, path[0]! - WINDOW);
  const shown = line
    .slice(first, path[0]! + WINDOW)
    .map((entry, offset) => ({ entry, index: first + offset, ply: firstPly + first + offset }));
  const heading = [tags['Event'], tags['Date']].filter(knownValue).join(' · ');
  if (line.length === 0 && !comment && !heading)
    return <p className="move-list empty">The moves will be listed here.</p>;

  return (
    <div
      ref={list}
      className="move-list"
      role="group"
      aria-label="Moves"
      style={{ gridTemplateColumns: `2.5em repeat(${tree.players}, 1fr)` }}
    >
      {heading && <p className="aside">{heading}</p>}
      <Remark comment={comment} />
      {[...groupBy(shown, ({ ply }) => Math.floor(ply / tree.players))].map(([round, moves]) => (
        <Fragment key={round}>
          <span className="number">{round}</span>
          {moves.map(({ entry, index, ply }) => (
            <Fragment key={index}>
              <Move entry={entry} path={[index + 1]} tree={tree} column={(ply % tree.players) + 2} />
              <Remark comment={entry.comment} />
              <Variations entry={entry} path={[index]} ply={ply} tree={tree} />
            </Fragment>
          ))}
        </Fragment>
      ))}
    </div>
  );
}
