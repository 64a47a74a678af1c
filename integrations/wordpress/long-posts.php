<?php

namespace GameTags;

defined('ABSPATH') || exit;

/**
 * WordPress's patterns take a step for each letter of a tag or a comment, and PHP stops them after a
 * million. A game with photographs is longer: an Author's post would be saved empty, and showing one
 * would be a fatal error. This allows enough steps for the text, until the request ends.
 */
function allow_patterns_over(string $text): void
{
    $needed = 2 * strlen($text);
    if ($needed > (int) ini_get('pcre.backtrack_limit') && function_exists('ini_set')) {
        ini_set('pcre.backtrack_limit', (string) $needed);
    }
}

/** A filter, for a post that is being saved. */
function allow_long_games($post)
{
    if (is_string($post) && preg_match('~wp:game-tags/game|\[game_tag~', $post)) {
        allow_patterns_over($post);
    }
    return $post;
}
