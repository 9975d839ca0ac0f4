import { ArrowDown, ArrowUp, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { counted } from '../../../../../base/words.ts';
import { moved } from '../../../../../notation/study/edits.ts';
import { stepsOf } from '../../../../../notation/study/steps.ts';
import type { Chapter } from '../../../../../notation/study/study.ts';
import { offerUndo } from '../../../../features/offer-undo.ts';
import { withChapters } from '../../../../model/study/revising.ts';
import type { Standing } from '../../../../model/study/standing.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Modal } from '../../../../ui/Modal.tsx';
import { goToChapter } from '../going.ts';
import { revise } from './revise.ts';

/** Rows keep their place in the page as they are moved, so that the button pressed keeps the focus. */
const keys = new WeakMap<Chapter, number>();
let lastKey = 0;
const keyOf = (chapter: Chapter): number => keys.get(chapter) ?? keys.set(chapter, ++lastKey).get(chapter)!;

export function ChaptersDialog({ standing, onClose }: { standing: Standing; onClose: () => void }): ReactElement {
  const { chapters } = standing.study;
  const arrange = (arranged: readonly Chapter[]): void => revise(standing, () => withChapters(standing, arranged));
  return (
    <Modal title="Chapters" onClose={onClose}>
      <ol className="shelf chapters">
        {chapters.map((chapter, at) => {
          const { title, game } = chapter;
          const shift = (icon: typeof ArrowUp, word: string, to: number): ReactElement => (
            <Button
              tone="quiet"
              icon={icon}
              label={`Move ${title} ${word}`}
              disabled={!chapters[to]}
              onClick={() => arrange(moved(chapters, at, to))}
            />
          );
          const open = (): void => {
            onClose();
            goToChapter(standing, at);
          };
          const remove = (): void => {
            arrange(chapters.toSpliced(at, 1));
            offerUndo(`Deleted ${title}.`);
          };
          return (
            <li key={keyOf(chapter)}>
              <button type="button" aria-current={at === standing.number} onClick={open}>
                <b>
                  {at + 1}. {title}
                </b>
                <span className="aside">
                  {game.definition.name} · {counted(stepsOf(chapter).length, 'step')}
                </span>
              </button>
              {shift(ArrowUp, 'up', at - 1)}
              {shift(ArrowDown, 'down', at + 1)}
              <Button
                tone="quiet"
                icon={Trash2}
                label={`Delete ${title}`}
                disabled={chapters.length === 1}
                onClick={remove}
              />
            </li>
          );
        })}
      </ol>
    </Modal>
  );
}
