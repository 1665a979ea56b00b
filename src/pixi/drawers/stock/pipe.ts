import type { Container, ParticleContainer, Renderer } from 'pixi.js';

interface ParticlePipe {
  adaptor: { execute(pipe: ParticlePipe, container: Partial<ParticleContainer>): void };
  execute(container: ParticleContainer): void;
}

/** A renderer that started before `ParticleContainer` was imported has no pipe for it, but has heard of one since. */
export function particlePipe(renderer: Renderer): ParticlePipe {
  const pipes = renderer.renderPipes as unknown as Record<string, ParticlePipe>;
  const { config } = renderer as unknown as {
    config: { renderPipes: { name: string; value: new (renderer: Renderer) => ParticlePipe }[] };
  };
  for (const { name, value: Pipe } of pipes.particle ? [] : config.renderPipes)
    if (name === 'particle') pipes.particle = new Pipe(renderer);
  return pipes.particle;
}

/** The screen's pixels in one of a container's. */
export function zoomOf({ worldTransform: { a, b, c, d } }: Container, renderer: Renderer): number {
  return Math.sqrt(Math.abs(a * d - b * c)) * renderer.resolution;
}
