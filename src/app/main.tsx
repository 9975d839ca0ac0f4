import '@fontsource-variable/figtree';
import { createRoot } from 'react-dom/client';
import { App } from './shell/App.tsx';
import './styles/theme.css';
import './styles/controls.css';
import './styles/dialogs.css';
import './styles/layout.css';
import './styles/stage.css';
import './styles/panels.css';
import './styles/figures.css';
import './styles/lab.css';
import './styles/tour.css';

createRoot(document.querySelector('#root')!).render(<App />);
