import { escapeHtml } from './markup.js';
import { SCRIPT_FILE } from './order.js';
import { LAUNCHER_FILE, type Setup } from './setup.js';

/** Its blank canonical address keeps a daily's Share from linking to it, as outside its course it records nothing. */
export function launchPage(setup: Setup, title: string, language: string): string {
  return `<!doctype html>
<html lang="${escapeHtml(language)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<link rel="canonical" href="about:blank">
<style>
  html, body, main { height: 100%; margin: 0; }
  main { display: flex; flex-direction: column; background: #14111f; }
  ${setup.tag} { flex: 1; height: 0; }
  p { margin: 0; padding: 3px 12px; color: #d9d4e4; font: 13px/1.4 system-ui, sans-serif; text-align: center; }
  .warning { position: relative; z-index: 2147483647; padding-block: 7px; background: #ffe08a; color: #33270a; font-size: 14px; font-weight: 600; }
</style>
</head>
<body>
<main>
<p id="notice" role="status"></p>
<noscript><p class="warning" lang="en">This game needs JavaScript.</p></noscript>
</main>
<script type="application/json" id="setup">${JSON.stringify(setup).replaceAll('<', '\\u003c')}</script>
<script src="${SCRIPT_FILE}"></script>
<script src="${LAUNCHER_FILE}"></script>
</body>
</html>
`;
}
