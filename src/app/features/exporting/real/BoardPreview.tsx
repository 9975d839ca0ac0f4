import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { wrap } from '../../../../base/numbers.ts';
import { rendered } from '../../../map/rendered.ts';
import { Button } from '../../../ui/Button.tsx';
import type { Made } from './use-making.ts';

/** The model, or the PDF a page at a time. */
export function BoardPreview({ made, isStale }: { made: Made; isStale: boolean }): ReactElement {
  const [wanted, setPage] = useState(0);
  const pages = 'pages' in made ? made.pages : undefined;
  const page = Math.min(wanted, (pages?.length ?? 1) - 1);
  const turn = (step: number): void => setPage(wrap(page + step, pages!.length));
  return (
    <div className="real-preview" data-stale={isStale || undefined}>
      <div role="img" aria-label={pages ? `Page ${page + 1} of the PDF` : 'The model'} className={pages && 'leaf'}>
        {rendered('pages' in made ? made.pages[page] : made.picture)}
      </div>
      {pages && (
        <div className="row">
          <Button tone="quiet" icon={ChevronLeft} label="Previous page" onClick={() => turn(-1)} />
          <span className="aside" aria-live="polite">
            Page {page + 1} of {pages.length}
          </span>
          <Button tone="quiet" icon={ChevronRight} label="Next page" onClick={() => turn(1)} />
        </div>
      )}
    </div>
  );
}
