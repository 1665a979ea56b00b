import { Container, Matrix } from 'pixi.js';
import { quote } from '../effect/messages.ts';
import type { Emitter, EmitterHandle, PlayOptions } from '../sim/emitter.ts';
import type { Aimed } from '../sim/emitter-state.ts';
import type { Simulation } from '../sim/simulation.ts';

interface Follower {
  object: Container;
  handle: EmitterHandle;
  mount: Matrix;
}

const scratch = new Matrix();

/** From an object's own space to its root's, as it is now. Pixi's world transforms are a frame old. */
function toRoot(object: Container | null, matrix: Matrix): Matrix {
  matrix.identity();
  for (let step = object; step; step = step.parent) {
    step.updateLocalTransform();
    matrix.prepend(step.localTransform);
  }
  return matrix;
}

const isSame = (one: Matrix, other: Matrix): boolean =>
  one.tx === other.tx &&
  one.ty === other.ty &&
  one.a === other.a &&
  one.b === other.b &&
  one.c === other.c &&
  one.d === other.d;

/** The emitters of one container that go along with other objects, or send their particles to them. */
export class Followers {
  private readonly view: Container;
  private readonly followers: Follower[] = [];
  private readonly aimed = new Set<Aimed>();
  /** From the root to the view; and from the parent that was last met, since followed objects tend to share one. */
  private readonly fromRoot = new Matrix();
  private readonly fromParent = new Matrix();
  private parent: Container | null | undefined;

  constructor(view: Container) {
    this.view = view;
  }

  play(simulation: Simulation, object: Container, options: PlayOptions): Emitter {
    if (!(object instanceof Container)) throw new RangeError(`follow: got ${quote(object)}, expected a Pixi object.`);
    if (object.destroyed) throw new RangeError('follow: the object has been destroyed.');
    const mount = new Matrix();
    if (!this.view.destroyed && this.locateView() && this.locate(object)) mount.copyFrom(scratch);
    const handle = simulation.playOn(mount, options);
    if (!handle.finished) this.followers.push({ object, handle, mount });
    return handle;
  }

  /** False for a target that is not a Pixi object. One that is destroyed later stays where it was last seen. */
  aim(handle: Aimed, target: object): boolean {
    if (!(target instanceof Container)) return false;
    if (target.destroyed) throw new RangeError('target: the object has been destroyed.');
    this.aimed.add(handle);
    if (!this.view.destroyed && this.locateView() && this.locate(target)) handle.aimAt(scratch.tx, scratch.ty);
    return true;
  }

  /** Brings each emitter to its object, and stops those whose object is gone. True if any has moved. */
  update(): boolean {
    const { followers } = this;
    if (followers.length + this.aimed.size === 0 || this.view.destroyed || !this.locateView()) return false;
    let hasMoved = false;
    for (let index = followers.length - 1; index >= 0; index--) {
      const { object, handle, mount } = followers[index];
      if (object.destroyed) handle.stop();
      if (object.destroyed || handle.finished) {
        followers[index] = followers[followers.length - 1];
        followers.pop();
      } else if (this.locate(object) && !isSame(scratch, mount)) {
        handle.remount(mount.copyFrom(scratch));
        hasMoved = true;
      }
    }
    if (this.aimed.size > 0) this.updateTargets();
    this.parent = undefined;
    return hasMoved;
  }

  private updateTargets(): void {
    for (const handle of this.aimed) {
      const { target } = handle;
      if (!(target instanceof Container) || target.destroyed || handle.isRetired) this.aimed.delete(handle);
      else if (this.locate(target)) handle.aimAt(scratch.tx, scratch.ty);
    }
  }

  /** False while the view is scaled to nothing, so that no place of the stage is anywhere in it. */
  private locateView(): boolean {
    this.parent = undefined;
    const { a, d, tx, ty } = toRoot(this.view, this.fromRoot).invert();
    return Number.isFinite(a + d + tx + ty);
  }

  /** Puts the transform from the object to the view in `scratch`. False if there is none. */
  private locate(object: Container): boolean {
    if (object.parent !== this.parent) toRoot(object.parent, this.fromParent).prepend(this.fromRoot);
    this.parent = object.parent;
    object.updateLocalTransform();
    const { a, d, tx, ty } = scratch.appendFrom(object.localTransform, this.fromParent);
    return Math.abs(a + d) + Math.abs(tx) + Math.abs(ty) < 1e9;
  }
}
