import { createElement, StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import ServerPuzzle from './ServerPuzzle.tsx';

hydrateRoot(
  document.querySelector('main'),
  createElement(StrictMode, null, createElement(ServerPuzzle)),
);
