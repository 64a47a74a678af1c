import puppeteer from 'puppeteer-core';

/** Firefox ESR, over WebDriver BiDi. It has WebGL 2 only with a display, so it is not headless. */
export async function launchFirefox({ width, height }) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: '/usr/bin/firefox-esr',
    headless: false,
    defaultViewport: { width, height },
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    goto: (url) => page.goto(url, { timeout: 120_000 }),
    evaluate: (expression) => page.evaluate(expression),
    down: (key) => page.keyboard.down(key === 'Space' ? ' ' : key),
    up: (key) => page.keyboard.up(key === 'Space' ? ' ' : key),
    clickAt: ({ x, y }) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
