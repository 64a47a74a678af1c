import { html, render } from 'lit';
import { siteFooter, siteHeader } from '../chrome.js';
import './results-page.js';

render(
  html`${siteHeader('results')}
    <main><results-page></results-page></main>
    ${siteFooter()}`,
  document.body,
);
// On a phone the list of pages scrolls sideways.
document
  .querySelector('[aria-current=page]')
  ?.scrollIntoView({ block: 'nearest', inline: 'center' });
