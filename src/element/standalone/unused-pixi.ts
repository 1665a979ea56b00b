/** Stands for the parts of Pixi that the element never asks for: WebGPU, and the events and accessibility layers. */
export const WebGPURenderer = undefined;
