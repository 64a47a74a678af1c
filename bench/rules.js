/** The solvers and the scoring, on every built-in level. */
import { drawing } from '../test/endurance/large-content.js';
import { startSite } from '../test/pages/site.js';
import { printTable, spread } from './figures.js';

async function measure(longDrawing) {
  const { accuracy, levels: pictures } = await import('/game-tags/lib/memory-sketcher/rules.js');
  const roads = await import('/game-tags/lib/road-blocks/rules.js');
  const arrows = await import('/game-tags/lib/arrow-pathway/rules.js');
  const timed = (items, work) =>
    items.map((item, index) => {
      const start = performance.now();
      work(item, index);
      return performance.now() - start;
    });

  return {
    'Scoring each built-in picture against itself': timed(pictures, ({ strokes }) =>
      accuracy(strokes, strokes),
    ),
    'Scoring a five-minute drawing against each': timed(pictures, ({ strokes }) =>
      accuracy(strokes, longDrawing),
    ),
    'Solving each `<road-blocks>` level': timed(roads.levels, roads.solve),
    'Solving each `<arrow-pathway>` level': timed(arrows.levels, arrows.solve),
  };
}

export async function rules() {
  const site = await startSite();
  const page = await site.open('', { script: '' });
  const times = await page.evaluate(measure, drawing(300));
  await site.close();
  printTable(
    'Rules',
    Object.entries(times).map(([work, each]) => ({ Work: work, 'Time (ms)': spread(each, 1) })),
  );
}
