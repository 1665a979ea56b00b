// What a long run has not let go of.
const GL_KINDS = 'Buffer Framebuffer Program Query Renderbuffer Sampler Shader Texture TransformFeedback VertexArray';

const glObjects = new Set();
let destroyed = [];

export function trackGlObjects() {
  const { prototype } = WebGL2RenderingContext;
  const pairs = GL_KINDS.split(' ').map((kind) => [`create${kind}`, `delete${kind}`]);
  for (const [creates, deletes] of [...pairs, ['fenceSync', 'deleteSync']]) {
    const [create, remove] = [prototype[creates], prototype[deletes]];
    prototype[creates] = function (...args) {
      const object = create.apply(this, args);
      glObjects.add(object);
      return object;
    };
    prototype[deletes] = function (object) {
      glObjects.delete(object);
      remove.call(this, object);
    };
  }
}

export const watchDestroyed = (object) => destroyed.push(new WeakRef(object));

/** Call it after a garbage collection. */
export function countHeld() {
  destroyed = destroyed.filter((reference) => reference.deref());
  return { glObjects: glObjects.size, destroyedHeld: destroyed.length };
}
