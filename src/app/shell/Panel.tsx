import { ChevronUp } from 'lucide-react';
import { lazy, Suspense, useEffect, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { Explore } from '../explore/Explore.tsx';
import { Play } from '../play/Play.tsx';
import type { Session } from '../state/address.ts';
import { useSession } from '../state/session.ts';
import { Fallback } from '../ui/Fallback.tsx';
import { breakdown } from './Breakdown.tsx';

// The first screen needs neither of these.
const TourStep = lazy(() => import('../tour/TourStep.tsx'));
const Lab = lazy(() => import('../lab/Lab.tsx'));

/** What the panel is showing. When that changes, it is read from the top again. */
function pageOf(session: Session): string {
  const part = session.mode === 'tour' ? session.step.title : session.mode === 'play' ? session.thread : session.tool;
  return `${session.mode} ${part}`;
}

/** The side panel, which on a phone is a sheet that can be pulled up over the map. */
export function Panel(): ReactElement {
  const session = useSession();
  const { id, name } = session.game.definition;
  useEffect(() => {
    document.title = `${name} · Antipode`;
  }, [name]);

  const [raised, setRaised] = useState(false);
  const body = useRef<HTMLDivElement>(null);
  const page = pageOf(session);
  useLayoutEffect(() => {
    body.current?.scrollTo(0, 0);
  }, [page]);

  return (
    <section className={`panel ${session.mode}-mode ${raised ? 'raised' : ''}`} aria-label="Controls">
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
        <Fallback key={`${session.mode} ${id}`} instead={breakdown}>
          {session.mode === 'explore' && <Explore exploration={session} />}
          {session.mode === 'play' && <Play match={session} />}
          <Suspense fallback={<p className="aside">Loading…</p>}>
            {session.mode === 'lab' && <Lab study={session} />}
            {session.mode === 'tour' && <TourStep touring={session} />}
          </Suspense>
        </Fallback>
      </div>
    </section>
  );
}
