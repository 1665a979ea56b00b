/** How the gallery shows a preset. */
export interface GalleryEntry {
  /** Its key in `presets`. */
  id: string;
  /** `dark`, `light` or a CSS hex colour. */
  background: string;
  /** Seconds: the best moment for a thumbnail. */
  posterTime: number;
  /** What follows the pointer: the emitter, or the effect's forces. */
  pointer?: 'emitter' | 'forces';
  description: string;
}

/** In display order. */
export const galleryEntries: GalleryEntry[] = [
  { id: 'blizzard', background: 'dark', posterTime: 1.2, description: 'Four depths of snow under bursting stars.' },
  { id: 'fireworks', background: 'dark', posterTime: 4.6, description: 'Rockets, shells, golden willows and crackle.' },
  {
    id: 'fire',
    background: 'dark',
    posterTime: 1,
    pointer: 'emitter',
    description: 'Licking flames, embers and a thread of smoke.',
  },
  {
    id: 'logo',
    background: 'dark',
    posterTime: 4.9,
    pointer: 'forces',
    description: 'A picture forms in its own colours, and dodges the pointer.',
  },
  { id: 'lightning', background: 'dark', posterTime: 0.72, description: 'Forked bolts stagger down through the rain.' },
  { id: 'slash', background: 'dark', posterTime: 1.33, description: 'Three cuts of a blade, which fray as they fade.' },
  { id: 'comet', background: 'dark', posterTime: 1, description: 'Plumes of gas and dust stream from a bright head.' },
  { id: 'galaxy', background: 'dark', posterTime: 1, description: 'Twenty-five thousand stars in a slow spiral.' },
  {
    id: 'explosion',
    background: 'dark',
    posterTime: 0.42,
    description: 'Flash, shockwave, fireball, debris and smoke.',
  },
  {
    id: 'magic-trail',
    background: 'dark',
    posterTime: 1,
    pointer: 'emitter',
    description: 'Three wisps circle a wand and shed glitter.',
  },
  {
    id: 'coins',
    background: 'dark',
    posterTime: 1.5,
    description: 'Coins leap from a chest, and every one reaches the score.',
  },
  {
    id: 'chrysanthemums',
    background: 'dark',
    posterTime: 4.8,
    description: 'Fireworks in which each spark draws an unbroken line.',
  },
  {
    id: 'magic-ribbons',
    background: 'dark',
    posterTime: 1,
    pointer: 'emitter',
    description: 'Three wisps draw ribbons of silk around a wand.',
  },
  { id: 'neon', background: 'dark', posterTime: 2, description: 'Lights chase each other around an outline.' },
  {
    id: 'torch',
    background: 'dark',
    posterTime: 1,
    description: 'A sweeping jet with two knobs: power and colour.',
  },
  {
    id: 'toon-smoke',
    background: 'dark',
    posterTime: 2,
    pointer: 'emitter',
    description: 'Flat flames and billows that erode as they rise.',
  },
  { id: 'portal', background: 'dark', posterTime: 1, description: 'A ring of sparks around a whirlpool of light.' },
  {
    id: 'swarm',
    background: 'dark',
    posterTime: 2,
    pointer: 'forces',
    description: 'Veils of motes, drawn to the pointer.',
  },
  {
    id: 'constellation',
    background: '#060a1c',
    posterTime: 3,
    description: 'Drifting stars link to each other and to the pointer.',
  },
  { id: 'dissolve', background: 'dark', posterTime: 2.6, description: 'Text that heats up and blows away as dust.' },
  { id: 'confetti', background: 'dark', posterTime: 1, description: 'Two cannons of paper, sequins and streamers.' },
  {
    id: 'sparks',
    background: 'dark',
    posterTime: 1,
    pointer: 'emitter',
    description: 'Hot metal that bounces and splinters.',
  },
  {
    id: 'emoji-rain',
    background: 'dark',
    posterTime: 0.4,
    description: 'Emoji that fall, bounce and pop. Type in your own.',
  },
  { id: 'rain', background: 'dark', posterTime: 1, description: 'Three depths of rain, with splashes and ripples.' },
  { id: 'fountain', background: 'dark', posterTime: 1, description: 'Arching jets over a misty pool.' },
  { id: 'leaves', background: '#1c1018', posterTime: 1, description: 'Autumn leaves tumble through sunbeams.' },
  { id: 'bubbles', background: '#0a1c38', posterTime: 1, description: 'Soap bubbles that drift up and pop.' },
  {
    id: 'mandala',
    background: 'dark',
    posterTime: 2.1,
    description: 'Even fans, turning opposite ways, cross into petals.',
  },
  {
    id: 'marble-run',
    background: 'dark',
    posterTime: 1,
    description: 'Marbles pour through a level, and pile up in a bowl.',
  },
  { id: 'cascade', background: 'dark', posterTime: 1, description: 'A glowing stream parts around obstacles.' },
  {
    id: 'smoke',
    background: 'dark',
    posterTime: 1,
    pointer: 'emitter',
    description: 'A billowing plume that leans with the breeze.',
  },
  {
    id: 'fireflies',
    background: '#04120f',
    posterTime: 1,
    pointer: 'forces',
    description: 'Blinking lights that gather round the pointer.',
  },
  {
    id: 'muzzle-flash',
    background: 'dark',
    posterTime: 0.03,
    description: 'A tongue of flame, sparks and a wisp of smoke.',
  },
  { id: 'hit-sparks', background: 'dark', posterTime: 0.08, description: 'A sharp impact, in white to take a tint.' },
  { id: 'sword-slash', background: 'dark', posterTime: 0.1, description: 'A sweeping blade that sheds glints.' },
  { id: 'zap', background: 'dark', posterTime: 0.12, description: 'Forked lightning around a bright core.' },
  { id: 'small-explosion', background: 'dark', posterTime: 0.2, description: 'A quick fireball that turns to smoke.' },
  {
    id: 'large-explosion',
    background: 'dark',
    posterTime: 0.28,
    description: 'A shockwave, a fireball and rolling smoke.',
  },
  { id: 'thruster', background: 'dark', posterTime: 1, description: 'A steady jet that leaves smoke behind.' },
  { id: 'dust-puff', background: 'dark', posterTime: 0.2, description: 'Dust and grit from a landing.' },
  { id: 'pickup', background: 'dark', posterTime: 0.12, description: 'A glint and stars, in white to take a tint.' },
  { id: 'coin-burst', background: 'dark', posterTime: 0.6, description: 'Spinning coins leap and fall.' },
  { id: 'tile-pop', background: 'dark', posterTime: 0.13, description: 'A tile shatters, in white to take a tint.' },
  { id: 'heal', background: 'dark', posterTime: 0.5, description: 'Green rings and hearts rise.' },
  { id: 'hearts', background: 'dark', posterTime: 0.25, description: 'A heart beats and scatters small ones.' },
  { id: 'splash', background: 'dark', posterTime: 0.2, description: 'A crown of water, drops and ripples.' },
  { id: 'level-up', background: 'dark', posterTime: 0.35, description: 'Golden rays, rings and stars.' },
  { id: 'bird-bounce', background: 'dark', posterTime: 0.6, description: 'A steady speed, turned back by each wall.' },
  { id: 'bird-gravity', background: 'dark', posterTime: 1.2, description: 'Gravity, and a floor that bounces.' },
  { id: 'bird-friction', background: 'dark', posterTime: 1.2, description: 'Each bounce takes some of the speed.' },
  { id: 'snow', background: 'dark', posterTime: 4, description: 'Eighty flakes that start again at the top.' },
  { id: 'snow-walk', background: 'dark', posterTime: 1, description: 'A hundred flakes that wrap around the world.' },
  {
    id: 'star-burst',
    background: 'dark',
    posterTime: 0.6,
    description: 'A hundred stars from one point, again and again.',
  },
  {
    id: 'ball',
    background: 'dark',
    posterTime: 0,
    description: 'A ball that waits for a push, and slows with friction.',
  },
];
