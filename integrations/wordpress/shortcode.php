<?php

namespace GameTags;

defined('ABSPATH') || exit;

/** WordPress's own pattern would pair a lone [game_tag] with the [/game_tag] of a later one. */
const SHORTCODE = '~(?<!\[)\[game_tag(?=[\s\]/])([^\]]*+)\](?:((?:[^[]++|\[(?!/?game_tag))*+)\[/game_tag\])?~';
const CONFIG_ATTRIBUTE = '~\sconfig\s*=\s*(?|"([^"]*)"|\'([^\']*)\')~i';

function render_shortcode($attributes, ?string $enclosed = ''): string
{
    $settings = [];
    foreach (array_filter((array) $attributes, 'strlen') as $name => $value) {
        // A bare word, such as `muted`, comes with a number for its name.
        $settings[is_int($name) ? strtolower($value) : $name] = is_int($name) ? true : as_typed($value);
    }
    if (isset($settings['config64'])) {
        $settings['config'] = from_base64url($settings['config64']);
    } elseif (trim($enclosed ?? '') !== '') {
        $settings['config'] = as_typed($enclosed);
    }
    return render((string) ($settings['game'] ?? ''), $settings);
}

/** Moves each shortcode's content into `config64`, while it is still as its author typed it. */
function protect_shortcodes($post)
{
    // A filter gets whatever the plugin before it returned.
    if (!is_string($post)) {
        return $post;
    }
    $protect = function (array $found): string {
        $attributes = rtrim($found[1], '/ ');
        // After a lone "<", WordPress escapes every quote in the rest of an Author's block on saving.
        if (strpbrk($attributes, '"\'') === false) {
            $attributes = strtr($attributes, ['&quot;' => '"', '&#039;' => "'"]);
        }
        // Read here, because WordPress's attribute parser drops backslashes.
        $content = preg_match(CONFIG_ATTRIBUTE, $attributes, $config) ? $config[1] : ($found[2] ?? '');
        $encoded = trim($content) === '' ? '' : ' config64="' . to_base64url(as_typed($content)) . '"';
        return '[game_tag' . preg_replace(CONFIG_ATTRIBUTE, '', $attributes) . $encoded . ' /]';
    };
    return preg_replace_callback(SHORTCODE, $protect, $post) ?? $post;
}

/** Text without the paragraphs, line breaks and entities that an editor has stored it in. */
function as_typed(string $stored): string
{
    $text = preg_replace(
        ['~<!-- /?wp:.*?-->~', '~<br\s*/?>\r?\n?~', '~</p>\s*<p(\s[^>]*)?>~', '~</?p(\s[^>]*)?>~'],
        ['', "\n", "\n\n", ''],
        $stored
    );
    return html_entity_decode($text, ENT_QUOTES | ENT_HTML5, 'UTF-8');
}
