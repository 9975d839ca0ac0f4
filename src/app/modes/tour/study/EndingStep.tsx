import { useEffect, useEffectEvent, useMemo, useState, type ReactElement } from 'react';
import { attempt } from '../../../../base/attempt.ts';
import { drawingsLayer } from '../../../../drawing/drawings.ts';
import { LOOK_ONLY } from '../../../../drawing/picture.ts';
import { compose, overlaid } from '../../../../drawing/pieces.ts';
import { homeOf } from '../../../../drawing/home.ts';
import { makeMaterial, materialOf } from '../../../../lab/tables/material.ts';
import { canProbe } from '../../../../lab/tables/probe.ts';
import { describeProspect } from '../../../../lab/tables/words.ts';
import { makePosition, parsePosition } from '../../../../notation/position.ts';
import { setupOfStep } from '../../../../notation/study/steps.ts';
import type { Position } from '../../../../rules/position.ts';
import { playerName } from '../../../../rules/rules.ts';
import { useTablePlay } from '../../../features/use-table-play.ts';
import { useTable, type OpenTable } from '../../../features/use-table.ts';
import { validated } from '../../../model/editing.ts';
import { makePlayed, parsePlayed, UNPLAYED, type Played } from '../../../model/played.ts';
import type { Standing } from '../../../model/study/standing.ts';
import { JobStatus } from '../../../ui/JobStatus.tsx';
import { change } from './going.ts';
import { StudyPanel } from './StudyPanel.tsx';

/** Long enough to show the method, and short enough to watch. */
const MOVES_SHOWN = 4;

/** The position that the reader has begun from, or else the step's own, or else one of the table's. */
function startOf({ touring: { game, changes }, chapter, step }: Standing, table: OpenTable): Position {
  const given = [
    attempt(() => parsePosition(game, changes['position'] ?? '')),
    validated(game, setupOfStep(chapter, step)),
  ];
  const own = given.find(({ value }) => value?.setup.pieces.size && canProbe(table.tablebase, value.setup))?.value;
  const example = table.examples[0]![MOVES_SHOWN];
  return own ?? (example === undefined ? table.first! : table.positionAt(example));
}

function Ready({ standing, table, isAsked }: { standing: Standing; table: OpenTable; isAsked: boolean }): ReactElement {
  const { touring, step } = standing;
  const { game, changes } = touring;
  const [start] = useState(() => startOf(standing, table));
  const moves = changes['moves'];
  const read = useMemo(() => attempt(() => parsePlayed(moves, () => start)).value ?? UNPLAYED, [moves, start]);
  /** The line as it was played here, whose last move is the one that travels. */
  const [made, setMade] = useState(UNPLAYED);
  const line = makePlayed(made) === moves ? made : read;
  const onLine = (played: Played): void => {
    setMade(played);
    change(standing, { position: makePosition(start), moves: makePlayed(played) });
  };
  const play = useTablePlay(table.tablebase, start, line, onLine, true);
  const reveal = play.result.mateIn ? () => play.run(true) : undefined;
  const answer = useEffectEvent(() => isAsked && reveal?.());
  useEffect(() => void answer(), []);

  const hurry = (): void => {
    play.best?.();
    play.run(true);
  };
  const { turn, pieces } = start.setup;
  const verdict = `The table of every position says that ${playerName(game, turn)} to move ${describeProspect(table.table.summary, turn)}.`;
  const arrows = drawingsLayer(line.shown === 0 ? step.drawings : [], { rules: game, pieces });
  return (
    <StudyPanel
      standing={standing}
      show={{ ...play.show, picture: overlaid(play.show.picture, arrows) }}
      text={step.show?.['material'] ? `${step.caption} ${verdict}` : step.caption}
      onReveal={play.running ? undefined : reveal}
      onHurry={play.running ? hurry : undefined}
    >
      <p className="task">Play {playerName(game, turn)} against perfect defence.</p>
      {play.picker}
    </StudyPanel>
  );
}

/** A step that builds the table of its pieces, or of the `material` that it names, and lets the reader play against it. */
export function EndingStep({ standing }: { standing: Standing }): ReactElement {
  const { chapter, step } = standing;
  const { game } = chapter;
  const { pieces } = setupOfStep(chapter, step);
  const material = step.show?.['material'] ?? makeMaterial(materialOf(pieces.values()));
  const { job, table } = useTable(game, material);
  /** The clicker was pressed while the table was being built. */
  const [isAsked, setAsked] = useState(false);
  if (table?.first) return <Ready standing={standing} table={table} isAsked={isAsked} />;
  const show = {
    picture: compose(game, pieces),
    handlers: LOOK_ONLY,
    opening: homeOf(game, 0),
    prompt: job.running ? 'Working out every position…' : table ? 'These pieces have no position to play from.' : '',
  };
  return (
    <StudyPanel
      standing={standing}
      show={show}
      onHurry={job.running ? () => setAsked(true) : undefined}
      aids={<JobStatus job={job} label={`Building ${material}`} share={job.progress?.share} />}
    />
  );
}
