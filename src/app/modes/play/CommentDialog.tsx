import type { ReactElement } from 'react';
import { commentAt, withComment } from '../../../notation/record.ts';
import { turnBack, type Match } from '../../model/match.ts';
import { amend } from '../../state/screen.ts';
import { kept } from '../../state/shelf.ts';
import { Button } from '../../ui/Button.tsx';
import { Modal } from '../../ui/Modal.tsx';

/** The comment is saved as it is typed. */
export function CommentDialog({ match, onClose }: { match: Match; onClose: () => void }): ReactElement {
  return (
    <Modal title={turnBack(match) ? 'Comment on this move' : 'Comment on the game'} onClose={onClose}>
      <div className="stack">
        <textarea
          aria-label="Comment"
          rows={4}
          maxLength={20_000}
          value={commentAt(match)}
          onChange={({ target }) => amend(kept({ ...match, record: withComment(match, target.value) }))}
        />
        <Button tone="primary" onClick={onClose}>
          Done
        </Button>
      </div>
    </Modal>
  );
}
