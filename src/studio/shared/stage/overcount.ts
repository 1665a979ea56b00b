import { diesUnseen } from '../../../draw/gpu/eligibility.ts';
import type { Frame } from '../../../sim/frame.ts';

/** Whether a frame's count still includes particles that an edge or an obstacle has killed, unseen, on the GPU. */
export const isOvercounted = ({ remote, plan }: Frame): boolean => remote !== undefined && diesUnseen(plan);
