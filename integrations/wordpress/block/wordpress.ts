/** The little of WordPress's `wp` global that the block uses. */
import type { createElement, FC, HTMLAttributes, PropsWithChildren, useState } from 'react';

interface Control<Value> {
  label: string;
  help?: string;
  onChange: (value: Value) => void;
}

interface TextField extends Control<string> {
  value: string;
}

export interface BlockProps<Attributes> {
  attributes: Attributes;
  setAttributes: (changes: Partial<Attributes>) => void;
  isSelected: boolean;
}

export interface WordPress {
  element: { createElement: typeof createElement; useState: typeof useState };
  blockEditor: {
    InspectorControls: FC<PropsWithChildren>;
    useBlockProps: () => HTMLAttributes<HTMLElement>;
  };
  components: {
    PanelBody: FC<PropsWithChildren<{ title?: string; initialOpen?: boolean }>>;
    SelectControl: FC<TextField & { options: { value: string; label: string }[] }>;
    TextControl: FC<TextField>;
    TextareaControl: FC<TextField & { rows: number }>;
    ToggleControl: FC<Control<boolean> & { checked: boolean }>;
  };
  blocks: {
    registerBlockType: <Attributes>(
      name: string,
      block: { edit: FC<BlockProps<Attributes>>; save: () => null },
    ) => void;
  };
}
