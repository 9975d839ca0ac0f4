import { Download } from 'lucide-react';
import { useDeferredValue, useMemo, useState, type ReactElement } from 'react';
import { attempt } from '../../../base/attempt.ts';
import { InputError } from '../../../base/errors.ts';
import { sum } from '../../../base/numbers.ts';
import { counted } from '../../../base/words.ts';
import { filmOfLap, filmOfLine, type Film } from '../../../drawing/diagram/film.ts';
import { projectorOf } from '../../../drawing/diagram/projector.ts';
import { WIDTHS } from '../../../drawing/diagram/sizes.ts';
import { mainLineOf } from '../../../drawing/diagram/steps.ts';
import { endOf, entriesTo } from '../../../notation/record.ts';
import { gameChapter, isGame, type Study } from '../../../notation/study/study.ts';
import { standingOf } from '../../model/study/standing.ts';
import { Button } from '../../ui/Button.tsx';
import { JobStatus } from '../../ui/JobStatus.tsx';
import { MoreChoices, TextField, ViewAndStyle, WordingFields, type WordingProps } from './fields.tsx';
import { FilmPreview } from './FilmPreview.tsx';
import { canvasOf, widthIn } from './raster.ts';
import type { Subject } from './subject.ts';
import { useSaving } from './use-saving.ts';
import { finishOf, useDrawingOptions, viewingOf } from './drawing-options.ts';
import { ExportLayout } from './ExportLayout.tsx';

/** The line that is on the board, to its end, or else a lap of the chosen piece. */
function filmOf({ screen, game, record, pieces, pictures }: Subject, study: Study | undefined): Film {
  if (record) {
    const line = screen.mode === 'play' ? entriesTo(record.line, endOf(record.line, screen.path)) : record.line;
    return filmOfLine(gameChapter('', { ...record, line }));
  }
  const chapter = study && 'source' in screen ? standingOf(screen, study).chapter : undefined;
  if (chapter && isGame(chapter) && mainLineOf(chapter).length > 1) return filmOfLine(chapter);
  const chosen = pictures.marked.marks.find(({ kind, cell }) => kind === 'selected' && pieces.has(cell));
  if (chosen) return filmOfLap(game, pieces, chosen.cell, screen.mode === 'explore' ? screen.line : undefined);
  throw new InputError(
    'bad-argument',
    'There is nothing to animate yet. Play some moves, or choose a piece to see it make a lap.',
  );
}

interface Props extends WordingProps {
  readonly subject: Subject;
  readonly study: Study | undefined;
}

export function AnimationTab({ subject, study, ...words }: Props): ReactElement {
  const { game, pose, file } = subject;
  const options = useDrawingOptions();
  const wording = useDeferredValue(words.wording);
  const [width, setWidth] = useState(`${WIDTHS.gif.usual}`);
  const { value: shown, fault } = useMemo(
    () =>
      attempt(() => {
        const film = filmOf(subject, study);
        return {
          film,
          draw: projectorOf(game, viewingOf(game.board, pose, options), film, finishOf(options, wording)),
        };
      }),
    [subject, study, game, pose, options, wording],
  );
  const gif = useSaving(`${file}.gif`, [width, options, wording], async (signal, report) => {
    const { makeGif } = await import('../../../drawing/diagram/gif.ts');
    const bytes = await makeGif(shown!.film, {
      draw: shown!.draw,
      async rasterise(frame) {
        signal.throwIfAborted();
        const context = await canvasOf(frame, widthIn(width), 'gif');
        const { data, width: across, height } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
        return { data: new Uint8Array(data.buffer), width: across, height };
      },
      onProgress: report,
    });
    return new Blob([bytes], { type: 'image/gif' });
  });

  const seconds = shown && Math.round(sum(shown.film.map(({ delay }) => delay)) / 1000);
  return (
    <ExportLayout
      preview={shown ? <FilmPreview {...shown} isHeld={gif.running} /> : <p className="aside">{fault}</p>}
      actions={
        <>
          <TextField label="Width in pixels" inputMode="numeric" value={width} onChange={setWidth} />
          <JobStatus job={gif} label="Drawing the frames" share={gif.progress} />
          <div className="row">
            <Button tone="primary" icon={Download} disabled={!shown} onClick={gif.save}>
              Save GIF
            </Button>
            {seconds !== undefined && <span className="aside">A loop of {counted(seconds, 'second')}</span>}
          </div>
        </>
      }
    >
      <ViewAndStyle board={game.board} />
      <WordingFields {...words} />
      <MoreChoices board={game.board} />
    </ExportLayout>
  );
}
