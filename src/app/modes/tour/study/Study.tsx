import { useLayoutEffect, useMemo, type ComponentType, type ReactElement } from 'react';
import { attempt } from '../../../../base/attempt.ts';
import { TABLE_TOOL } from '../../../../drawing/tools/step.ts';
import { isGame, type Study } from '../../../../notation/study/study.ts';
import { EmptyBoard } from '../../../features/EmptyBoard.tsx';
import { unpack } from '../../../model/study/packing.ts';
import { settled, standingOf, whyAstray } from '../../../model/study/standing.ts';
import type { Packed, Touring } from '../../../model/touring.ts';
import { TOURS, type Tour } from '../../../model/tours/index.ts';
import { usePresenting } from '../../../stage/presenter.ts';
import { amend } from '../../../state/screen.ts';
import { workspace } from '../../../state/workspace.ts';
import { Fault } from '../../../ui/Fault.tsx';
import { onDemand } from '../../../ui/on-demand.tsx';
import { DiagramStep } from './DiagramStep.tsx';
import { EndingStep } from './EndingStep.tsx';
import { GameStep } from './GameStep.tsx';
import './study.css';

const waiting = <p className="aside">Loading…</p>;
const Editor = onDemand(() => import('./editor/Editor.tsx'), { waiting });

/** The one player, for a tour or a study of the user's own. */
function Player({ touring, study }: { touring: Touring; study: Study }): ReactElement | undefined {
  const presenting = usePresenting();
  const standing = standingOf(touring, study);
  const { number, chapter, index, step } = standing;
  const whole = settled(standing);
  useLayoutEffect(() => {
    if (whole === touring) return;
    amend(whole);
    const astray = whyAstray(standing);
    if (astray) workspace.tell(astray);
  });

  if (whole !== touring) return undefined;
  if (touring.editing && !presenting) return <Editor standing={standing} />;
  const key = `${study.title} ${number} ${chapter.game.definition.id}`;
  if (step.show?.['tool'] === TABLE_TOOL) return <EndingStep key={`${key} ${index}`} standing={standing} />;
  return isGame(chapter) ? (
    <GameStep key={key} standing={standing} chapter={chapter} />
  ) : (
    <DiagramStep key={key} standing={standing} />
  );
}

function Unreadable({ touring: { game }, fault }: { touring: Touring; fault: string }): ReactElement {
  return (
    <>
      <EmptyBoard game={game} prompt="" />
      <Fault>{`This study could not be opened, and has been kept as it is. ${fault}`}</Fault>
    </>
  );
}

function OwnStudy({ touring, source }: { touring: Touring; source: Packed }): ReactElement {
  const { value: study, fault } = useMemo(() => attempt(() => unpack(source)), [source]);
  return study ? <Player touring={touring} study={study} /> : <Unreadable touring={touring} fault={fault} />;
}

function playerOf({ title, load }: Tour): ComponentType<{ touring: Touring }> {
  const loadPlayer = async (): Promise<{ default: ComponentType<{ touring: Touring }> }> => {
    const study = { title, chapters: await load() };
    return { default: ({ touring }) => <Player touring={touring} study={study} /> };
  };
  return onDemand(loadPlayer, { waiting });
}

const PLAYERS = Object.fromEntries(TOURS.map((tour) => [tour.id, playerOf(tour)]));

export default function StudyScreen({ touring }: { touring: Touring }): ReactElement {
  const { source } = touring;
  if (typeof source === 'object') return <OwnStudy touring={touring} source={source} />;
  const TourPlayer = PLAYERS[source]!;
  return <TourPlayer touring={touring} />;
}
