/** The block in the editor. It uses WordPress's own globals, so it bundles no library. */
import { fromBase64, toBase64Url } from '../../../src/core/model/index.js';
import type { ReactElement } from 'react';
import type { AttributeInfo } from '../../setting.js';
import { MOST_POST_CHARACTERS } from '../limit.js';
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
  games: Record<string, AttributeInfo[]>;
  addresses: string[];
  /** What each of the theme's values may be, in words. */
  theme: Record<string, string>;
  embedUrl: string;
};

const { games, addresses, theme, embedUrl } = gameTagsEditor;
const { createElement: element, useState } = wp.element;
const { InspectorControls, useBlockProps } = wp.blockEditor;
const { PanelBody, SelectControl, TextControl, TextareaControl, ToggleControl } = wp.components;

/** Chromium opens no longer address. */
const LONGEST_ADDRESS = 2 * 1024 * 1024;
const TOO_LARGE = `That was not taken, as a post holds ${(MOST_POST_CHARACTERS * 0.75) / 1e6} MB of content at most. Put it on your site as a file, and give its address as Src under Game settings.`;

const inWords = (name: string): string =>
  name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ');

const toConfig64 = (text: string): string => toBase64Url(new TextEncoder().encode(text));

const fromConfig64 = (encoded: string): string => new TextDecoder().decode(fromBase64(encoded));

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
  { name, description, isFlag, choices }: AttributeInfo,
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

function preview(src: string, isSelected: boolean): ReactElement {
  if (src.length > LONGEST_ADDRESS)
    return element('p', null, 'This game is too large to show here. Preview the post to play it.');
  return element('iframe', {
    title: 'Game preview',
    src,
    // Until the block is selected, a click must select it and not play.
    style: { width: '100%', height: 480, border: 0, pointerEvents: isSelected ? 'auto' : 'none' },
  });
}

function Edit({
  attributes: { game, settings: stored, config64 },
  setAttributes,
  isSelected,
}: BlockProps<Attributes>): ReactElement {
  const settings = withTypedAddresses(stored);
  const config = fromConfig64(config64);
  const [isRefused, setRefused] = useState(false);
  const change = (name: string) => (value: Value) => {
    const changed = Object.entries({ ...settings, [name]: value }).filter(([, each]) => each);
    setAttributes({ settings: Object.fromEntries(changed) });
  };
  const controls = (games[game] ?? [])
    .filter(({ name }) => name !== 'config')
    .map((attribute) =>
      settingControl(attribute, settings[attribute.name], change(attribute.name)),
    );

  const themeControls = Object.entries(theme).map(([name, expected]) =>
    settingControl(
      { name, description: `Give ${expected}.`, isFlag: false, choices: [] },
      settings[name],
      change(name),
    ),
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
    onChange(text) {
      const encoded = toConfig64(text);
      const fits = encoded.length <= MOST_POST_CHARACTERS;
      setRefused(!fits);
      if (fits) setAttributes({ config64: encoded });
    },
  });
  const refusal = isRefused && element('p', { role: 'alert' }, TOO_LARGE);

  return element(
    'div',
    useBlockProps(),
    element(
      InspectorControls,
      null,
      element(PanelBody, null, picker, content, refusal),
      element(PanelBody, { title: 'Game settings', initialOpen: false }, controls),
      element(PanelBody, { title: 'Colours, font and corners', initialOpen: false }, themeControls),
    ),
    preview(previewUrl(game, settings, config), isSelected),
  );
}

wp.blocks.registerBlockType('game-tags/game', { edit: Edit, save: () => null });
