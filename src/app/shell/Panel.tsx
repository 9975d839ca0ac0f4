import { ChevronUp, X } from 'lucide-react';
import { useEffect, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import type { Screen } from '../model/address.ts';
import { Explore } from '../modes/explore/Explore.tsx';
import { amend, useOwnBoardName, useScreen } from '../state/screen.ts';
import { Button } from '../ui/Button.tsx';
import { Fallback } from '../ui/Fallback.tsx';
import { onDemand } from '../ui/on-demand.tsx';
import { breakdown } from './Breakdown.tsx';

// The first screen needs none of these.
const waiting = <p className="aside">Loading…</p>;
const Play = onDemand(() => import('../modes/play/Play.tsx'), { waiting });
const TourStep = onDemand(() => import('../modes/tour/TourStep.tsx'), { waiting });
const Study = onDemand(() => import('../modes/tour/study/Study.tsx'), { waiting });
const Lab = onDemand(() => import('../modes/lab/Lab.tsx'), { waiting });
const Design = onDemand(() => import('../modes/design/Design.tsx'), { waiting });
const Follow = onDemand(() => import('../modes/follow/Follow.tsx'), { waiting });

/** Tells one step from the next. */
function stepName(screen: Extract<Screen, { mode: 'tour' }>): string {
  if ('puzzle' in screen) return typeof screen.puzzle === 'number' ? `${screen.puzzle}` : 'puzzle';
  return 'lesson' in screen ? screen.lesson : `${screen.chapter} ${screen.editing || screen.at}`;
}

/** What the panel is showing. When that changes, it is read from the top again. */
function pageOf(screen: Screen): string {
  if (screen.mode === 'follow') return screen.mode;
  const part = screen.mode === 'tour' ? stepName(screen) : screen.mode === 'play' ? screen.thread : screen.tool;
  return `${screen.mode} ${part}`;
}

/** When this changes, the mode starts afresh. A design or a study stays in the panel while its board is changed. */
function keyOf(screen: Screen): string {
  if ('source' in screen) return 'study';
  return screen.mode === 'design' ? screen.mode : `${screen.mode} ${screen.game.definition.id}`;
}

/** The side panel, which on a phone is a sheet that can be pulled up over the map. */
export function Panel(): ReactElement {
  const screen = useScreen();
  const { definition } = screen.game;
  const boardName = useOwnBoardName() ?? definition.name;
  const name = (screen.mode === 'design' && screen.design.name.trim()) || boardName;
  useEffect(() => {
    document.title = `${name} · Antipode`;
  }, [name]);

  const [raised, setRaised] = useState(false);
  const body = useRef<HTMLDivElement>(null);
  const page = pageOf(screen);
  useLayoutEffect(() => {
    body.current?.scrollTo(0, 0);
  }, [page]);

  return (
    <section className={`panel ${screen.mode}-mode ${raised ? 'raised' : ''}`} aria-label="Controls">
      <button
        type="button"
        className="handle"
        aria-label="Show more controls"
        aria-expanded={raised}
        onClick={() => setRaised(!raised)}
      >
        <ChevronUp size={18} aria-hidden />
      </button>
      <div ref={body} className="panel-body">
        {screen.note && (
          <div className="row note">
            <p>{screen.note}</p>
            <Button
              tone="quiet"
              icon={X}
              label="Dismiss the note"
              onClick={() => amend({ ...screen, note: undefined })}
            />
          </div>
        )}
        <Fallback key={keyOf(screen)} subject={`${page} ${definition.id}`} instead={breakdown}>
          {screen.mode === 'explore' && <Explore exploration={screen} />}
          {screen.mode === 'play' && <Play match={screen} />}
          {screen.mode === 'follow' && <Follow screen={screen} />}
          {screen.mode === 'lab' && <Lab lab={screen} />}
          {screen.mode === 'design' && <Design screen={screen} />}
          {screen.mode === 'tour' && ('source' in screen ? <Study touring={screen} /> : <TourStep touring={screen} />)}
        </Fallback>
      </div>
    </section>
  );
}
