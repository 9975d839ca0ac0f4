import type { ReactElement } from 'react';

/** Stands in for a part of the page that has failed. It uses nothing that could fail in its turn. */
export const breakdown = (error: Error): ReactElement => (
  <div className="breakdown stack" role="alert">
    <h2>Something went wrong here</h2>
    <p className="aside">{error.message}</p>
    <p>Your games are saved, and reloading brings back what was on the board.</p>
    <div className="row">
      <button type="button" className="button primary" onClick={() => location.reload()}>
        Reload
      </button>
      <a className="button plain" href={location.pathname}>
        Go to the first screen
      </a>
    </div>
  </div>
);
