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
import { pause } from '../pause.ts';
import { MoreChoices, ViewAndStyle } from './fields.tsx';
import type { Subject } from './subject.ts';
import { finishOf, useDrawingOptions, viewingOf, type DrawingOptions } from './drawing-options.ts';
import { ExportLayout } from './ExportLayout.tsx';

function settingOf({ screen, pose }: Subject, options: DrawingOptions): Setting {
  // A study's steps have views of their own. A game's many positions would not all suit one camera.
  const poseOf = (chapter: Chapter, index: number): View =>
    'source' in screen ? poseOfStep(chapter, index) : { ...pose, camera: undefined };
  return {
    ...finishOf(options),
    viewingOf: (chapter, index) => viewingOf(chapter.game.board, poseOf(chapter, index), options),
  };
}

export function PageTab({ subject, study }: { subject: Subject; study: Study }): ReactElement {
  const options = useDrawingOptions();
  const frame = useRef<HTMLIFrameElement>(null);
  // The last page stays in sight while the next is set.
  const [html, setHtml] = useState<string>();
  const typesetting = useWork<number, true>(JSON.stringify(options), async (signal, report) => {
    const pages = typeset(study, settingOf(subject, options));
    for (;;) {
      await pause(0);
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
  const isReady = typesetting.result === true;
  return (
    <ExportLayout
      preview={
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
          <JobStatus job={typesetting} label="Setting the page" share={typesetting.progress} />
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
    </ExportLayout>
  );
}
