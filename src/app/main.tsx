import '@fontsource-variable/figtree';
import { createRoot } from 'react-dom/client';
import { App } from './shell/App.tsx';
import { workOffline } from './shell/offline.ts';
import { notify } from './state/notices.ts';
import './styles/index.css';

addEventListener('error', ({ error }) => error instanceof Error && notify(`Something went wrong: ${error.message}`));
workOffline();
createRoot(document.querySelector('#root')!).render(<App />);
