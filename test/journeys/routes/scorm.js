/** A package on a learning platform, where a pupil goes on at another computer. */
import assert from 'node:assert/strict';
import { parseXml } from '@rgrove/parse-xml';
import { strFromU8 } from 'fflate';
import { startPlatform } from '../../pages/platform.js';
import { newBrowser, visit } from '../visit.js';

const LEARNER = 'pupil-7';

const textsOf = (name, { children = [] }) =>
  children.flatMap((child) => (child.name === name ? child.text : textsOf(name, child)));

export const scorm = (version) => ({
  name: `SCORM ${version}`,
  card: `SCORM ${version} package`,
  async publish({ name, bytes }, work, { site, test }) {
    assert.equal(name, `${work.title} (SCORM ${version}).zip`);
    const platform = await startPlatform(bytes);
    test.after(() => platform.close());
    const manifest = parseXml(strFromU8(platform.files['imsmanifest.xml']));
    assert.deepEqual(new Set(textsOf('title', manifest)), new Set([work.title]));

    const address = `${platform.origin}/player.html?learner=${LEARNER}`;
    const launch = async (options) =>
      visit(await newBrowser(site, test), work, address, { isFramed: true, ...options });
    return {
      open: launch,
      async comeBack({ page }, options) {
        assert.deepEqual(await page.evaluate(() => window.log.faults), []);
        // The package reports its time as it is left, after the last of its progress.
        const before = JSON.stringify(platform.records[LEARNER]);
        await page.goto('about:blank');
        await platform.marksWhen(LEARNER, (_, record) => JSON.stringify(record) !== before);
        return launch(options);
      },
      async checkResult({ page }) {
        const marks = await platform.marksWhen(LEARNER, ({ status }) => status === 'completed');
        assert.equal(marks.score, String(work.mark ?? work.score));
        if (work.answers)
          assert.deepEqual(
            marks.interactions.map(({ response }) => response),
            work.answers,
          );
        assert.deepEqual(await page.evaluate(() => window.log.faults), []);
      },
    };
  },
});
