import type { ReactElement, ReactNode } from 'react';
import './export.css';

interface Props {
  /** What will be made. */
  readonly preview: ReactNode;
  /** What makes it, under the settings. */
  readonly actions: ReactNode;
  readonly children: ReactNode;
}

export const ExportLayout = ({ preview, actions, children }: Props): ReactElement => (
  <div className="export">
    <div className="export-preview">{preview}</div>
    <div className="export-settings stack">
      {children}
      <div className="export-actions stack">{actions}</div>
    </div>
  </div>
);
