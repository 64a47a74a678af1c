/** The line under the game, which tells the pupil what is being recorded. */
import wording from './wording.json';

export type NoticeName = keyof (typeof wording)['en'];

export function tell(name: NoticeName, mark?: number): void {
  const notice = document.getElementById('notice');
  const [language = ''] = document.documentElement.lang.toLowerCase().split(/[-_]/);
  const shown = Object.hasOwn(wording, language) ? (language as keyof typeof wording) : 'en';
  const words = wording[shown];
  const text = [words[name], mark === undefined ? [] : words.mark.replace('{mark}', String(mark))]
    .flat()
    .join(' ');
  if (!notice || notice.textContent === text) return;
  Object.assign(notice, { textContent: text, lang: shown, dir: shown === 'ar' ? 'rtl' : 'ltr' });
  const isWarning = notice.classList.toggle('warning', name !== 'recorded');
  // A game in full screen would hide it.
  if (isWarning && document.fullscreenElement) void document.exitFullscreen();
}
