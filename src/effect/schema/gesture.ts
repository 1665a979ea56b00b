import { choice, number } from '../param.ts';
import { LENGTH, TIME } from './quantities.ts';

/** When and where a reaction to the pointer acts. */
export const gestureFields = {
  on: choice(['hover', 'click'], 'Around the pointer while there is one, or around a click for a while.'),
  radius: number(150, { ...LENGTH, slider: [0, 500] }, 'How far it reaches.'),
  duration: number(0.4, { ...TIME, slider: [0, 3] }, 'How long a click acts. A swell takes as long again to go back.'),
};
