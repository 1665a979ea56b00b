/** A simulation for a page, which downloads only the parts of the engine that its effects use. */
import type { EffectDocument } from '../effect/document.generated.ts';
import type { LayerPlan, Plan } from '../effect/plan.ts';
import { BareSimulation, type SimulationOptions } from './bare-simulation.ts';
import type { OptionalCode } from './layer.ts';
import { type CodeName, codeNeededBy } from './optional-code.ts';

const DOWNLOADS: { [Name in CodeName]-?: () => Promise<OptionalCode[Name]> } = {
  obstacles: () => import('./contacts/obstacle-code.ts'),
  bodies: async () => (await import('./contacts/bodies/light-body-code.ts')).bodies,
  ribbons: () => import('./ribbons/ribbon-code.ts'),
  simd: () => import('./memory/heap.ts'),
};

/** Fewer particles take up to about a millisecond a tick as JavaScript, which is not worth SIMD's 22 kB. */
const SIMD_FROM = 10_000;

/** What has arrived, for any simulation on the page. */
const arrived: OptionalCode = {};

async function download(names: CodeName[]): Promise<void> {
  await Promise.all(names.map(async (name) => Object.assign(arrived, { [name]: await DOWNLOADS[name]() })));
}

/** The particles that there will be before the first frame. */
function countAtStart({ source: { emit }, need, limit }: LayerPlan): number {
  return Math.min(emit.prewarm > 0 ? need : emit.count + emit.burst, limit);
}

/** Downloads what an effect starts with. Call it before making its simulation. */
export async function loadCodeFor({ layers }: Plan): Promise<void> {
  const isLarge = layers.reduce((sum, plan) => sum + countAtStart(plan), 0) >= SIMD_FROM;
  await Promise.all([
    download(layers.flatMap((plan) => codeNeededBy(plan, plan.contacts.obstacles))),
    download(isLarge ? ['simd'] : []).catch(() => {}),
  ]);
}

/** A change can bring a need for more code. Time then stands still until `loadCode` has fetched it. */
export class LightSimulation extends BareSimulation {
  /** Called while it waits for someone to call `loadCode`. */
  onWait: (() => void) | undefined = undefined;
  /** Steps and seeks that wait for code. */
  private readonly waiting: (() => void)[] = [];
  private hasAskedForSimd = false;

  constructor(effect: EffectDocument, options: SimulationOptions) {
    super(effect, options, { ...arrived });
  }

  /** Time stands still. */
  get isWaitingForCode(): boolean {
    return this.lacksCode;
  }

  /** Fetches what it waits for. If that fails, it can be called again. */
  async loadCode(): Promise<void> {
    while (this.isWaitingForCode) {
      await download(this.missingCode);
      this.takeCode(arrived);
      this.catchUp();
    }
  }

  override advance(seconds: number): void {
    this.catchUp();
    if (!this.isWaitingForCode) super.advance(seconds);
  }

  override step(): void {
    this.waiting.push(() => super.step());
    this.catchUp();
  }

  override seek(seconds: number): void {
    this.waiting.push(() => super.seek(seconds));
    this.catchUp();
  }

  /** It runs on as JavaScript meanwhile, and for good if the download fails. */
  private loadSimd(): void {
    this.hasAskedForSimd = true;
    download(['simd']).then(
      () => this.takeCode({ simd: arrived.simd }),
      () => {},
    );
  }

  private catchUp(): void {
    while (this.waiting.length > 0 && !this.isWaitingForCode) this.waiting.shift()?.();
    if (this.isWaitingForCode) this.onWait?.();
    else if (!this.code.simd && !this.hasAskedForSimd && this.roughCount >= SIMD_FROM) this.loadSimd();
  }
}
