import { useId, useRef, useState, type ReactElement } from 'react';
import { attempt } from '../../../base/attempt.ts';
import type { Match } from '../../../match/match.ts';
import { detailsOf, withDetails } from '../../model/review/details.ts';
import { Button } from '../../ui/Button.tsx';
import { Fault } from '../../ui/Fault.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { dispatch } from './playing.ts';
import './annotating.css';

/** With every character escaped, this still fits one tag of PGN's export format. */
const LONGEST = 120;

/** Who played, when and where. */
export function DetailsDialog({ match: { record }, onClose }: { match: Match; onClose: () => void }): ReactElement {
  const [details, setDetails] = useState(() => detailsOf(record));
  const [fault, setFault] = useState<string>();
  const [faultId, date] = [useId(), useRef<HTMLInputElement>(null)];

  const save = (): void => {
    const edited = attempt(() => withDetails(record, details));
    setFault(edited.fault);
    if (!edited.value) return date.current?.focus();
    dispatch({ type: 'annotate', record: edited.value });
    onClose();
  };

  return (
    <Modal title="Players and date" onClose={onClose}>
      <form
        className="stack game-details"
        onSubmit={(event) => {
          event.preventDefault();
          save();
        }}
      >
        {Object.entries(details).map(([name, value]) => (
          <div key={name}>
            <label className="field">
              <span>{name}</span>
              <input
                type="text"
                autoComplete="off"
                spellCheck={false}
                maxLength={LONGEST}
                value={value}
                onChange={({ target }) => {
                  setDetails({ ...details, [name]: target.value });
                  if (name === 'Date') setFault(undefined);
                }}
                {...(name === 'Date' && {
                  ref: date,
                  placeholder: 'Such as 14 March 1970',
                  'aria-invalid': fault !== undefined,
                  'aria-describedby': fault && faultId,
                })}
              />
            </label>
            {name === 'Date' && <Fault id={faultId}>{fault}</Fault>}
          </div>
        ))}
        <Button type="submit" tone="primary">
          Save
        </Button>
      </form>
    </Modal>
  );
}
