import type { ReactElement } from 'react';
import { Modal } from './Modal.tsx';

export default function CopyByHand({ text, onClose }: { text: string; onClose: () => void }): ReactElement {
  return (
    <Modal title="Copy this" onClose={onClose}>
      <textarea aria-label="Text to copy" rows={5} readOnly value={text} onFocus={(event) => event.target.select()} />
    </Modal>
  );
}
