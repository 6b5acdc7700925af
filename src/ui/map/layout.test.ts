import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut, NODE_HEIGHT } from './layout';

test('no two nodes or labels overlap, all are within the picture, and a node is to the right of its parent', () => {
  const node = fc.record({
    hangsFrom: fc.option(fc.nat()),
    linksTo: fc.option(fc.nat()),
    width: fc.integer({ min: 40, max: 190 }),
    label: fc.nat(120),
  });
  fc.assert(
    fc.property(fc.array(node, { minLength: 1, maxLength: 40, size: 'max' }), (made) => {
      const nodes = made.map(({ hangsFrom }, place) => ({
        parent: hangsFrom === null || place === 0 ? undefined : hangsFrom % place,
      }));
      const links = made.flatMap(({ linksTo }, from) =>
        linksTo === null ? [] : { from, to: linksTo % made.length },
      );
      const sizes = { node: (place) => made[place].width, label: (place) => made[place].label };
      const { boxes, width, height } = layOut(nodes, links, sizes, { width: 840, height: 340 });
      const areas = boxes.map((box) => ({
        left: box.x - box.labelWidth,
        right: box.x + box.width,
        top: box.y - NODE_HEIGHT / 2,
        bottom: box.y + NODE_HEIGHT / 2,
      }));
      expect(areas).toHaveLength(made.length);
      areas.forEach((a, place) => {
        expect(a.left >= 0 && a.top >= 0 && a.right <= width && a.bottom <= height).toBe(true);
        expect(
          areas.filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom),
        ).toEqual([a]);
        expect(a.left).toBeGreaterThan(areas[nodes[place].parent]?.right ?? -1);
      });
    }),
    { seed: 3, numRuns: 100 },
  );
});
