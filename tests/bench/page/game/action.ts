// The game itself: where hits land and how ships fly. Every contender runs this same code, inside its timed update,
// and gets the same hits and courses, so that their pictures can be compared place by place.
import { HEIGHT, TICK_RATE, WIDTH } from '../scene.ts';

/** They average to orange, so hits left white change the hue of the whole picture. */
const TINTS = [0xff4020, 0xffa030, 0xffe060, 0x40c0ff, 0xff50a0];
/** The widest circle that a ship flies, in pixels from its centre. */
const WIDEST = 140;

/** Park and Miller's generator, from 0 to 1. */
function createRandom() {
  let state = 20_240_229;
  return () => {
    state = (state * 16_807) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** Returns a tick of the game, which calls `hit(x, y, degrees, tint)` for each hit that is due. */
export function createGunfire(perSecond, hit) {
  const random = createRandom();
  let owed = 0;
  return () => {
    for (owed += perSecond; owed >= TICK_RATE; owed -= TICK_RATE)
      hit(random() * WIDTH, random() * HEIGHT, random() * 360, TINTS[Math.floor(random() * TINTS.length)]);
  };
}

/** Returns a tick of the game, which flies each ship nose first around a circle of its own, at 60 to 160 px/s. */
export function createFlight(ships) {
  const random = createRandom();
  const courses = ships.map((_, index) => {
    const radius = WIDEST * (0.3 + 0.7 * random());
    const [x, y] = [WIDTH, HEIGHT].map((side) => WIDEST + random() * (side - 2 * WIDEST));
    const side = index % 2 ? 1 : -1;
    const turn = (side * (60 + 100 * random())) / radius / TICK_RATE;
    return { x, y, radius: side * radius, turn, heading: random() * Math.PI * 2 };
  });
  function fly() {
    for (let i = 0; i < ships.length; i++) {
      const ship = ships[i];
      const course = courses[i];
      course.heading += course.turn;
      ship.x = course.x + Math.sin(course.heading) * course.radius;
      ship.y = course.y - Math.cos(course.heading) * course.radius;
      ship.rotation = course.heading;
    }
  }
  fly();
  return fly;
}
