/** The WordPress column of test/journeys/. */
import { after, describe } from 'node:test';
import { journeys } from '../journeys/journey.js';
import { wordpress } from '../journeys/routes/wordpress.js';
import { WORKS } from '../journeys/table.js';
import { startDemo } from '../pages/demo-site.js';
import { startBlog } from './blog.js';

const demo = await startDemo();
const blog = await startBlog(demo.site.browser);
after(async () => {
  await demo.close();
  await blog.wordpress.stop();
});

for (const work of WORKS)
  describe(work.name, () => journeys({ demo, site: demo.site, blog }, work, [wordpress]));
