import '@fontsource-variable/inter/wght.css';
import './styles/tokens.css';
import './styles/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { openLibrary } from '../workers/library-client';
import { App } from './shell/App';
import { adoptLibrary } from './store/workspace';

void openLibrary().then(adoptLibrary);

createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
