<?php

namespace GameTags;

defined('ABSPATH') || exit;

const COLOR = '~^(#[\da-f]{3,8}|[a-z]+|(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color)\([\w .,%/+-]*\))$~iD';
const FONTS = '~^( *(["\']?)[\p{L}\p{M}\d ._-]+\2 *)(,(?1))*$~uD';
const LENGTH = '~^\d*\.?\d+(px|r?em|%)?$~iD';

/** What each may be. No pattern lets an address through, or a sign that ends a declaration. */
const THEME = [
    'accent' => [COLOR, 'a colour, such as #c8102e'],
    'text' => [COLOR, 'a colour, such as #222222'],
    'surface' => [COLOR, 'a colour, such as #ffffff'],
    'backdrop' => [COLOR, 'a colour, such as #ffe3e3'],
    'font' => [FONTS, 'a list of fonts, such as Georgia, serif'],
    'radius' => [LENGTH, 'a length, such as 12px'],
];

/** The tag's `style`, and a sentence for each value that is left out of it. */
function theme_of(array $settings): array
{
    [$declarations, $faults] = [[], []];
    foreach (THEME as $name => [$pattern, $expected]) {
        $value = trim(text_of($settings[$name] ?? ''));
        if (preg_match($pattern, $value)) {
            $declarations[] = "--game-$name: $value" . (is_numeric($value) ? 'px' : '');
        } elseif ($value !== '') {
            $faults[] = "$name=\"$value\" is left out, as it is not $expected.";
        }
    }
    return [implode('; ', $declarations), $faults];
}

/** The tag's children for its slots, as integrations/slots.ts makes them. */
function slotted(array $settings): string
{
    [$logo, $win, $link] = array_map(fn ($name) => text_of($settings[$name] ?? ''), ['logo', 'win', 'win-link']);
    $logo = preg_match('~^data:image/~i', $logo) ? $logo : web_address($logo);
    $link = preg_match('~^(https?:|[./#])~i', $link) ? web_address($link) : '';

    $children = $logo === '' ? '' : sprintf('<img slot="logo" src="%s" alt="">', escape($logo));
    if ($win === '') {
        return $children;
    }
    return $children . ($link === ''
        ? sprintf('<p slot="win">%s</p>', escape($win))
        : sprintf('<a slot="win" href="%s">%s</a>', escape($link), escape($win)));
}
