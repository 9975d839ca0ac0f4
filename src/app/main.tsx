import '@fontsource-variable/figtree';
import { createRoot } from 'react-dom/client';
import { firstScreenAt } from './model/first-screen.ts';
import { App } from './shell/App.tsx';
import { workOffline } from './shell/offline.ts';
import { isEmbedded } from './state/browser.ts';
import { watchForImports } from './state/importing.ts';
import { notify } from './state/notices.ts';
import { openWorkspace, withWorkspace } from './state/opening.ts';
import { show } from './state/screen.ts';
import { askTheHost } from './state/site.ts';
import './styles/index.css';

addEventListener('error', ({ error }) => error instanceof Error && notify(`Something went wrong: ${error.message}`));
const root = createRoot(document.querySelector('#root')!);
if (isEmbedded()) {
  void Promise.all([import('./shell/embed/Embed.tsx'), openWorkspace()]).then(([{ Embed, settleEmbed }]) =>
    root.render(<Embed fault={settleEmbed()} />),
  );
} else {
  const app = <App />;
  const first = firstScreenAt(location.hash);
  if (first) {
    show(first);
    root.render(app);
  }
  void openWorkspace(first);
  // Any other screen waits for the workspace. If that cannot be fetched, the first screen stands in, with a notice.
  void withWorkspace(({ watchUndoKeys, watchDoubleClicks }) => {
    watchUndoKeys();
    watchDoubleClicks();
  }).then(() => root.render(app));
  watchForImports((text) => void withWorkspace(({ importText }) => importText(text)));
  workOffline();
  void askTheHost();
}
