/** A simulation for a page, which downloads only the parts of the engine that its effects use. */
import type { EffectDocument } from '../effect/document.generated.ts';
import type { LayerPlan } from '../effect/plan.ts';
import { planOf } from '../effect/plan-cache.ts';
import { BareSimulation, type SimulationOptions } from './bare-simulation.ts';
import { type CodeName, codeNeededBy, type OptionalCode } from './optional-code.ts';

const DOWNLOADS: { [Name in CodeName]-?: () => Promise<OptionalCode[Name]> } = {
  obstacles: () => import('./contacts/obstacle-code.ts'),
  bodies: () => import('./contacts/bodies/collide.ts'),
  ribbons: () => import('./ribbons/ribbon-code.ts'),
  simd: () => import('./memory/heap.ts'),
};

/** Fewer particles take well under a millisecond a tick as JavaScript, which is not worth SIMD's download. */
const SIMD_FROM = 10_000;

/** What has arrived, for any simulation on the page. */
const arrived: OptionalCode = {};

async function download(names: CodeName[]): Promise<void> {
  await Promise.all(names.map(async (name) => Object.assign(arrived, { [name]: await DOWNLOADS[name]() })));
}

const totalNeed = (plans: readonly LayerPlan[]): number =>
  plans.reduce((sum, { need, limit }) => sum + Math.min(need, limit), 0);

/** Downloads what an effect starts with. Call it before making its simulation. */
export async function loadCodeFor(effect: EffectDocument): Promise<void> {
  const { layers } = planOf(effect);
  await Promise.all([
    download(layers.flatMap((plan) => codeNeededBy(plan, plan.contacts.obstacles))),
    download(totalNeed(layers) >= SIMD_FROM ? ['simd'] : []).catch(() => {}),
  ]);
}

/** A change can bring a need for more code. Time then stands still until `loadCode` has fetched it. */
export class LightSimulation extends BareSimulation {
  /** Steps and seeks that wait for code. */
  private readonly waiting: (() => void)[] = [];

  constructor(effect: EffectDocument, options: SimulationOptions) {
    super(effect, options, { ...arrived });
  }

  /** Time stands still. */
  get isWaitingForCode(): boolean {
    return this.missingCode.length > 0;
  }

  /** It runs, and would run faster with SIMD. */
  get hasOutgrownJavaScript(): boolean {
    return !this.code.simd && this.roughCount >= SIMD_FROM;
  }

  /** Fetches all that it lacks. If that fails, it can be called again. */
  async loadCode(): Promise<void> {
    while (this.isWaitingForCode || this.hasOutgrownJavaScript) {
      await download(this.isWaitingForCode ? this.missingCode : ['simd']);
      this.takeCode(arrived);
    }
    this.catchUp();
  }

  override advance(seconds: number): void {
    if (this.isWaitingForCode) return;
    this.catchUp();
    super.advance(seconds);
  }

  override step(): void {
    this.waiting.push(() => super.step());
    this.catchUp();
  }

  override seek(seconds: number): void {
    this.waiting.push(() => super.seek(seconds));
    this.catchUp();
  }

  private catchUp(): void {
    while (this.waiting.length > 0 && !this.isWaitingForCode) this.waiting.shift()?.();
  }
}
