import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import ServerPuzzle from './ServerPuzzle.tsx';

export const html = renderToString(createElement(ServerPuzzle));
