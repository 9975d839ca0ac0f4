import { useMemo, type ReactElement } from 'react';
import { encode } from 'uqr';
import { isOnlyHere } from '../../state/site.ts';
import { CopyButton } from '../CopyButton.tsx';
import './rooms.css';

function QrCode({ text }: { text: string }): ReactElement {
  const { size, data } = useMemo(() => encode(text, { ecc: 'M', border: 4 }), [text]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg className="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="A QR code of the link">
      <path d={squares.join('')} />
    </svg>
  );
}

/** A link to a room, to scan or to copy. */
export function RoomLink({ label, link }: { label: string; link: string }): ReactElement {
  return (
    <>
      <QrCode text={link} />
      <div className="row">
        <input type="text" aria-label={label} readOnly value={link} onFocus={({ target }) => target.select()} />
        <CopyButton text={() => link}>Copy</CopyButton>
      </div>
      {isOnlyHere(link) && (
        <p className="aside">
          This link opens only on this computer. To let in your network, start the server with{' '}
          <code>--address 0.0.0.0</code>.
        </p>
      )}
    </>
  );
}
