import { ChevronUp } from 'lucide-react';
import { lazy, Suspense, useEffect, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import type { Screen } from '../model/address.ts';
import { Explore } from '../modes/explore/Explore.tsx';
import { Play } from '../modes/play/Play.tsx';
import { useScreen } from '../state/screen.ts';
import { Fallback } from '../ui/Fallback.tsx';
import { breakdown } from './Breakdown.tsx';

// The first screen needs neither of these.
const TourStep = lazy(() => import('../modes/tour/TourStep.tsx'));
const Lab = lazy(() => import('../modes/lab/Lab.tsx'));

/** What the panel is showing. When that changes, it is read from the top again. */
function pageOf(screen: Screen): string {
  const part = screen.mode === 'tour' ? screen.step.title : screen.mode === 'play' ? screen.thread : screen.tool;
  return `${screen.mode} ${part}`;
}

/** The side panel, which on a phone is a sheet that can be pulled up over the map. */
export function Panel(): ReactElement {
  const screen = useScreen();
  const { id, name } = screen.game.definition;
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
        <Fallback key={`${screen.mode} ${id}`} instead={breakdown}>
          {screen.mode === 'explore' && <Explore exploration={screen} />}
          {screen.mode === 'play' && <Play match={screen} />}
          <Suspense fallback={<p className="aside">Loading…</p>}>
            {screen.mode === 'lab' && <Lab lab={screen} />}
            {screen.mode === 'tour' && <TourStep touring={screen} />}
          </Suspense>
        </Fallback>
      </div>
    </section>
  );
}
