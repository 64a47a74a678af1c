import { after, describe } from 'node:test';
import { startDemo } from '../pages/demo-site.js';
import { journeys } from './journey.js';
import { ROUTES, WORKS } from './table.js';

const demo = await startDemo();
after(() => demo.close());

for (const work of WORKS)
  describe(work.name, () => journeys({ demo, site: demo.site }, work, ROUTES));
