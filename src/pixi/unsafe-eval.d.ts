// Pixi ships no types for this entry, which exports nothing.
declare module 'pixi.js/unsafe-eval';
