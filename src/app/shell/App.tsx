import { ChevronUp, X } from 'lucide-react';
import { useEffect, useLayoutEffect, useState, type ReactElement } from 'react';
import { Explore } from '../explore/Explore.tsx';
import { ImportDialog } from '../games/ImportDialog.tsx';
import { useImport, watchForImports } from '../games/importing.ts';
import { Lab } from '../lab/Lab.tsx';
import { Play } from '../play/Play.tsx';
import { notify, useNotices, type Topic } from '../state/notices.ts';
import { usePreferences } from '../state/preferences.ts';
import { useSession } from '../state/session.ts';
import { useStage } from '../state/stage.ts';
import { TourStep } from '../tour/TourStep.tsx';
import { Button } from '../ui/Button.tsx';
import { Fallback } from '../ui/Fallback.tsx';
import { breakdown } from './Breakdown.tsx';
import { Stage } from './Stage.tsx';
import { TopBar } from './TopBar.tsx';

function ModePanel(): ReactElement {
  const session = useSession();
  const { id, name } = session.game.definition;
  useEffect(() => {
    document.title = `${name} · Antipode`;
  }, [name]);
  return (
    <Fallback key={`${session.mode} ${id}`} instead={breakdown}>
      {session.mode === 'explore' && <Explore exploration={session} />}
      {session.mode === 'play' && <Play match={session} />}
      {session.mode === 'lab' && <Lab study={session} />}
      {session.mode === 'tour' && <TourStep touring={session} />}
    </Fallback>
  );
}

/** The side panel, which on a phone is a sheet that can be pulled up over the map. */
function Panel(): ReactElement {
  const [raised, setRaised] = useState(false);
  return (
    <section className={`panel ${raised ? 'raised' : ''}`} aria-label="Controls">
      <button
        type="button"
        className="handle"
        aria-label="Show more controls"
        aria-expanded={raised}
        onClick={() => setRaised(!raised)}
      >
        <ChevronUp size={18} aria-hidden />
      </button>
      <div className="panel-body">
        <ModePanel />
      </div>
    </section>
  );
}

function CurrentStage(): ReactElement | undefined {
  const show = useStage((stage) => stage.show);
  return (
    show && (
      <Fallback instead={breakdown}>
        <Stage show={show} />
      </Fallback>
    )
  );
}

function Notices(): ReactElement {
  const notices = useNotices();
  return (
    <div className="notices">
      {(Object.keys(notices) as Topic[]).map((topic) => {
        const { text, remedy } = notices[topic] ?? {};
        const dismiss = (): void => notify(undefined, undefined, topic);
        return (
          text && (
            <div key={topic} className="notice floating" role="alert">
              <p>{text}</p>
              {remedy && (
                <Button
                  onClick={() => {
                    dismiss();
                    remedy.run();
                  }}
                >
                  {remedy.label}
                </Button>
              )}
              <Button tone="quiet" icon={X} label="Dismiss" onClick={dismiss} />
            </div>
          )
        );
      })}
    </div>
  );
}

export function App(): ReactElement {
  const theme = usePreferences((preferences) => preferences.theme);
  useLayoutEffect(() => {
    document.documentElement.dataset['theme'] = theme;
  }, [theme]);
  const file = useImport((state) => state.file);
  useEffect(() => watchForImports(), []);

  return (
    <Fallback instead={breakdown}>
      <TopBar />
      <main className="workspace">
        <CurrentStage />
        <Panel />
        <Notices />
      </main>
      {file && <ImportDialog file={file} />}
    </Fallback>
  );
}
