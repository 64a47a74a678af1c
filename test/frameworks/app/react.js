import { createElement, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import Puzzle from './Puzzle.tsx';

createRoot(document.querySelector('main')).render(
  createElement(StrictMode, null, createElement(Puzzle)),
);
