import '@fontsource-variable/figtree';
import { createRoot } from 'react-dom/client';
import { App } from './shell/App.tsx';
import { workOffline } from './shell/offline.ts';
import { notify } from './state/notices.ts';
import './styles/theme.css';
import './styles/controls.css';
import './styles/dialogs.css';
import './styles/layout.css';
import './styles/stage.css';
import './styles/panels.css';
import './styles/play.css';
import './styles/figures.css';
import './styles/lab.css';
import './styles/tour.css';

addEventListener('error', ({ error }) => error instanceof Error && notify(`Something went wrong: ${error.message}`));
workOffline();
createRoot(document.querySelector('#root')!).render(<App />);
