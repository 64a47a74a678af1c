/** Opens a modal of each common library round the given markup. */
import Bootstrap from 'bootstrap/js/dist/modal.js';
import { createFocusTrap } from 'focus-trap';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { Modal } from 'reactstrap';

function add(html) {
  document.body.insertAdjacentHTML('beforeend', html);
  return document.body.lastElementChild;
}

const trap = (options) => (html) =>
  createFocusTrap(add(`<div role="dialog">${html}</div>`), options).activate();

window.modals = {
  reactstrap(html) {
    const content = createElement('div', { dangerouslySetInnerHTML: { __html: html } });
    createRoot(add('<div></div>')).render(
      createElement(Modal, { isOpen: true, fade: false, trapFocus: true }, content),
    );
  },
  Bootstrap: (html) =>
    new Bootstrap(
      add(`<div class="modal" tabindex="-1"><div class="modal-dialog">${html}</div></div>`),
    ).show(),
  'focus-trap': trap(),
  'focus-trap that sees shadow roots': trap({ tabbableOptions: { getShadowRoot: true } }),
};
