import '@fontsource-variable/inter/wght.css';
import './styles/tokens.css';
import './styles/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './shell/App';
import { keepForOffline } from './shell/offline';
import { startLibrary } from './storage/save-state';

void startLibrary();
if (import.meta.env.PROD) void keepForOffline();

createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
