/** `pixi-flurry/presets`. It holds no code, as esbuild keeps all of a file that an import passes through. */
export * from './game/index.ts';
export * from './index.ts';
