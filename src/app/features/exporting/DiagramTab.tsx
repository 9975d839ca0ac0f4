import { Download } from 'lucide-react';
import { useDeferredValue, useMemo, useState, type ReactElement } from 'react';
import { attempt } from '../../../base/attempt.ts';
import { drawDiagram, subjectsOf } from '../../../drawing/diagram/diagram.ts';
import { layOut } from '../../../drawing/diagram/layout.ts';
import { fontWarning } from '../../../drawing/diagram/lettering.ts';
import { WIDTHS } from '../../../drawing/diagram/sizes.ts';
import { markupOf } from '../../../drawing/markup.ts';
import { download } from '../../state/download.ts';
import { useWork } from '../../state/use-job.ts';
import { Button } from '../../ui/Button.tsx';
import { Fault } from '../../ui/Fault.tsx';
import { MoreChoices, TextField, ViewAndStyle, WordingFields, type WordingProps } from './fields.tsx';
import { canPhotograph, photoOf } from './photo.ts';
import { canvasOf, pngOf, urlOf, widthIn } from './raster.ts';
import type { Subject } from './subject.ts';
import { useSaving } from './use-saving.ts';
import { finishOf, useDrawingOptions, viewingOf } from './drawing-options.ts';
import { ExportLayout } from './ExportLayout.tsx';

const PREVIEW_WIDTH = 800;

export function DiagramTab({ subject, ...words }: WordingProps & { subject: Subject }): ReactElement {
  const { game, pictures, pose, file } = subject;
  const options = useDrawingOptions();
  const wording = useDeferredValue(words.wording);
  const [hasScene] = useState(canPhotograph);
  const [isPhoto, setPhoto] = useState(false);
  const [width, setWidth] = useState(`${WIDTHS.png.usual}`);

  const picture = options.marks ? pictures.marked : pictures.plain;
  const layout = useMemo(
    () => attempt(() => layOut(game, viewingOf(game.board, pose, options), subjectsOf(picture))),
    [game, pose, options, picture],
  );
  const drawn = useMemo(() => {
    const diagram = layout.value && drawDiagram(layout.value, picture, finishOf(options, wording));
    return diagram && { diagram, svg: markupOf(diagram.svg) };
  }, [layout, picture, options, wording]);

  const photoAt = (pixels: number): Promise<CanvasRenderingContext2D> =>
    photoOf(subject, { ...wording, style: 'colour' }, pixels);
  const [photo, setPhotoPreview] = useState<string>();
  const photographing = useWork(isPhoto ? JSON.stringify(wording) : undefined, async (signal) => {
    const { canvas } = await photoAt(PREVIEW_WIDTH);
    if (!signal.aborted) setPhotoPreview(canvas.toDataURL());
    return true;
  });
  const png = useSaving(`${file}.png`, [isPhoto, width, options], async () =>
    pngOf(await (isPhoto ? photoAt(widthIn(width)) : canvasOf(drawn!.diagram, widthIn(width), 'png'))),
  );

  const source = isPhoto ? photo : drawn && urlOf(drawn.svg);
  const warning = !isPhoto && fontWarning(wording.caption + wording.stipulation);
  const fault = isPhoto ? photographing.fault : layout.fault;
  return (
    <ExportLayout
      preview={fault ? <Fault>{fault}</Fault> : source && <img src={source} alt="The diagram, as it will be saved" />}
      actions={
        <>
          <TextField label="PNG’s width in pixels" inputMode="numeric" value={width} onChange={setWidth} />
          <Fault>{png.fault}</Fault>
          <div className="row">
            {!isPhoto && (
              <Button
                tone="primary"
                icon={Download}
                disabled={!drawn}
                onClick={() => download(`${file}.svg`, drawn!.svg, 'image/svg+xml')}
              >
                Save SVG
              </Button>
            )}
            <Button
              tone={isPhoto ? 'primary' : 'plain'}
              icon={Download}
              disabled={!source}
              aria-busy={png.running}
              onClick={png.save}
            >
              Save PNG
            </Button>
          </div>
        </>
      }
    >
      <ViewAndStyle board={game.board} photo={hasScene ? { on: isPhoto, onChange: setPhoto } : undefined} />
      <WordingFields {...words} />
      {warning && <p className="aside">{warning}</p>}
      {!isPhoto && <MoreChoices board={game.board} hasMarks />}
    </ExportLayout>
  );
}
