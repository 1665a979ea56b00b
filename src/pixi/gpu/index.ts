/** The GPU back end. It is loaded only when a layer may need it. */
export { whyDeviceNeedsCpu, whyPlanNeedsCpu } from './eligibility.ts';
export { GpuLayer } from './gpu-layer.ts';
