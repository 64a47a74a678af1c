/** The block in the editor. It uses WordPress's own globals, so it bundles no library. */
import type { ReactElement } from 'react';
import type { Setting } from '../../setting.js';
import type { BlockProps, WordPress } from './wordpress.js';

type Value = string | boolean;

/** As block.json declares them. */
interface Attributes {
  game: string;
  settings: Record<string, Value>;
  config64: string;
}

declare const wp: WordPress;
/** Written by game-tags.php. */
declare const gameTagsEditor: {
  games: Record<string, Setting[]>;
  addresses: string[];
  embedUrl: string;
};

const { games, addresses, embedUrl } = gameTagsEditor;
const { createElement: element } = wp.element;
const { InspectorControls, useBlockProps } = wp.blockEditor;
const { PanelBody, SelectControl, TextControl, TextareaControl, ToggleControl } = wp.components;

const inWords = (name: string): string =>
  name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ');

function toBase64url(text: string): string {
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64url(encoded: string): string {
  const bytes = atob(encoded.replaceAll('-', '+').replaceAll('_', '/'));
  return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}

/** WordPress stores each "&" in an Author's block as "&amp;". */
function withTypedAddresses(stored: Attributes['settings']): Attributes['settings'] {
  const settings = { ...stored };
  for (const name of addresses) {
    const value = settings[name];
    if (typeof value === 'string') settings[name] = value.replaceAll('&amp;', '&');
  }
  return settings;
}

function settingControl(
  { name, description, isFlag, choices }: Setting,
  value: Value | undefined,
  onChange: (value: Value) => void,
): ReactElement {
  const common = {
    key: name,
    label: inWords(name),
    help: description.replaceAll('`', ''),
    onChange,
  };
  if (isFlag) return element(ToggleControl, { ...common, checked: Boolean(value) });
  if (choices.length === 0) return element(TextControl, { ...common, value: String(value ?? '') });
  const options = ['', ...choices].map((choice) => ({
    value: choice,
    label: choice || 'Default',
  }));
  return element(SelectControl, { ...common, value: String(value ?? ''), options });
}

/** In the fragment, so that a change reaches the running game without loading the frame again. */
function previewUrl(game: string, settings: Attributes['settings'], config: string): string {
  const fragment = new URLSearchParams({
    ...Object.fromEntries(Object.entries(settings).map(([name, value]) => [name, String(value)])),
    game,
    config,
    storage: 'off',
    autostart: 'false',
  });
  return `${embedUrl}#${fragment.toString()}`;
}

function Edit({
  attributes: { game, settings: stored, config64 },
  setAttributes,
  isSelected,
}: BlockProps<Attributes>): ReactElement {
  const settings = withTypedAddresses(stored);
  const config = fromBase64url(config64);
  const change = (name: string) => (value: Value) => {
    const changed = Object.entries({ ...settings, [name]: value }).filter(([, each]) => each);
    setAttributes({ settings: Object.fromEntries(changed) });
  };
  const controls = (games[game] ?? [])
    .filter(({ name }) => name !== 'config')
    .map((attribute) =>
      settingControl(attribute, settings[attribute.name], change(attribute.name)),
    );

  const picker = element(SelectControl, {
    label: 'Game',
    value: game,
    options: Object.keys(games).map((tag) => ({ value: tag, label: inWords(tag) })),
    onChange: (chosen) => setAttributes({ game: chosen }),
  });
  const content = element(TextareaControl, {
    label: 'Your own content',
    help: 'Levels, questions, a picture or a room, as text or JSON. Leave it empty for the built-in game.',
    value: config,
    rows: 8,
    onChange: (text) => setAttributes({ config64: toBase64url(text) }),
  });
  const preview = element('iframe', {
    title: 'Game preview',
    src: previewUrl(game, settings, config),
    // Until the block is selected, a click must select it and not play.
    style: { width: '100%', height: 480, border: 0, pointerEvents: isSelected ? 'auto' : 'none' },
  });

  return element(
    'div',
    useBlockProps(),
    element(
      InspectorControls,
      null,
      element(PanelBody, null, picker, content),
      element(PanelBody, { title: 'Game settings', initialOpen: false }, controls),
    ),
    preview,
  );
}

wp.blocks.registerBlockType('game-tags/game', { edit: Edit, save: () => null });
