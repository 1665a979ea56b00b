import type { Obstacle } from './schema/contacts.ts';
import type { Effect } from './schema/document.ts';

/** Every obstacle of a document, shared or a layer's own, each with its path. */
export function obstaclesOf({ obstacles, layers }: Effect): [Obstacle, string][] {
  const withPaths = (list: Obstacle[], owner: string): [Obstacle, string][] =>
    list.map((obstacle, index) => [obstacle, `${owner}obstacles[${index}]`]);
  return [
    ...withPaths(obstacles, ''),
    ...layers.flatMap((layer, index) => withPaths(layer.obstacles, `layers[${index}].`)),
  ];
}
