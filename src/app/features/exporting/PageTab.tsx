import { Download, Printer } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { hasNet } from '../../../drawing/diagram/layout.ts';
import { typeset, type Setting } from '../../../drawing/diagram/page.ts';
import { poseOfStep } from '../../../drawing/diagram/steps.ts';
import type { View } from '../../../drawing/view.ts';
import type { Chapter, Study } from '../../../notation/study/study.ts';
import { download, fileNameOf } from '../../state/download.ts';
import { useWork } from '../../state/use-job.ts';
import { Button } from '../../ui/Button.tsx';
import { JobStatus } from '../../ui/JobStatus.tsx';
import { MoreChoices, ViewAndStyle } from './fields.tsx';
import type { Subject } from './subject.ts';
import { finishOf, useWishes, viewingOf, type Wishes } from './wishes.ts';
import { Workbench } from './Workbench.tsx';

function settingOf({ screen, pose }: Subject, wishes: Wishes): Setting {
  // A study's steps have views of their own. A game's many positions would not all suit one camera.
  const poseOf = (chapter: Chapter, index: number): View =>
    'source' in screen ? poseOfStep(chapter, index) : { ...pose, camera: undefined };
  return {
    ...finishOf(wishes),
    viewingOf: (chapter, index) => viewingOf(chapter.game.board, poseOf(chapter, index), wishes),
  };
}

export function PageTab({ subject, study }: { subject: Subject; study: Study }): ReactElement {
  const wishes = useWishes();
  const frame = useRef<HTMLIFrameElement>(null);
  // The last page stays in sight while the next is set.
  const [html, setHtml] = useState<string>();
  const setting = useWork<number, true>(JSON.stringify(wishes), async (signal, report) => {
    const pages = typeset(study, settingOf(subject, wishes));
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
      const { done, value } = pages.next();
      if (done) {
        setHtml(value);
        return true;
      }
      report(value);
    }
  });

  // The choices are those of the board that has the most.
  const { board } = study.chapters.find(({ game }) => hasNet(game.board))?.game ?? subject.game;
  const isReady = setting.result === true;
  return (
    <Workbench
      proof={
        html && (
          <iframe
            ref={frame}
            className="page"
            title="The page, as it will be saved"
            sandbox="allow-same-origin allow-modals"
            srcDoc={html}
          />
        )
      }
      actions={
        <>
          <JobStatus job={setting} label="Setting the page" share={setting.progress} />
          <div className="row">
            <Button
              tone="primary"
              icon={Download}
              disabled={!isReady}
              onClick={() => download(`${fileNameOf(study.title)}.html`, html!, 'text/html')}
            >
              Save page
            </Button>
            <Button icon={Printer} disabled={!isReady} onClick={() => frame.current?.contentWindow?.print()}>
              Print it
            </Button>
          </div>
        </>
      }
    >
      <ViewAndStyle board={board} />
      <MoreChoices board={board} />
      <p className="aside">
        The moves, comments and diagrams, in one file that needs no other. Printing can also make a PDF.
      </p>
    </Workbench>
  );
}
