/** Puts translated kernels into a shader, and hands them their inputs. */
import { COLUMNS, type ColumnName, type Moment } from '../../effect/columns.ts';
import type { Table } from '../../math/kernel-language.ts';
import type { Kernel } from '../../sim/kernel.ts';
import type { InputTarget, InputWriter } from '../../sim/memory/input-writer.ts';
import { LISTS } from '../../sim/memory/layout.ts';

export interface ShaderKernel {
  source: string;
  /** The arguments that follow the place of its inputs. */
  switchesOf(settings: unknown): boolean[];
  inputWords: number;
  writeInputs: InputWriter;
}

/** Any `Step` is one. */
export interface ShaderStep {
  readonly kernel: Pick<Kernel<unknown>, 'name' | 'reads'>;
  readonly settings: unknown;
}

export type ShaderKernels = Record<string, ShaderKernel>;

/** A column's value from its 32 bits, and back. */
export const fromBits = (column: ColumnName, bits: string): string =>
  COLUMNS[column].type === 'int' ? bits : `uintBitsToFloat(${bits})`;
export const toBits = (column: ColumnName): string =>
  COLUMNS[column].type === 'int' ? `particle.${column}` : `floatBitsToUint(particle.${column})`;

const FIELDS = Object.entries(COLUMNS).map(([name, { type }]) => `${type === 'int' ? 'uint' : 'float'} ${name};`);

/** The steps that one shader calls. */
export class ShaderSteps {
  private readonly kernels: ShaderKernels;
  /** Each step's first vector in `uInputs`. */
  private readonly places = new Map<ShaderStep, number>();
  private vectors = 0;
  private target: (InputTarget & { words: Uint32Array }) | undefined;

  constructor(kernels: ShaderKernels) {
    this.kernels = kernels;
  }

  /** The GLSL statements that run these steps. */
  call(...steps: (ShaderStep | undefined)[]): string {
    const calls = steps.flatMap((step) => {
      if (!step) return [];
      const { name } = step.kernel;
      if (!this.places.has(step)) {
        this.places.set(step, this.vectors);
        this.vectors += Math.ceil(this.kernels[name].inputWords / 4);
      }
      return `${name}(${[this.places.get(step), ...this.kernels[name].switchesOf(step.settings)].join()});`;
    });
    return calls.join('\n');
  }

  /** What must stand before the calls. `helpers` defines what the kernels call. */
  declare(helpers: string): string {
    const names = new Set([...this.places.keys()].map(({ kernel }) => kernel.name));
    return [
      `struct Particle { uint index; ${FIELDS.join(' ')} } particle;`,
      `bool listed[${LISTS}];`,
      `uniform uvec4 uInputs[${Math.max(1, this.vectors)}];`,
      helpers,
      ...[...names].map((name) => this.kernels[name].source),
    ].join('\n');
  }

  /** The present value of `uInputs`. `addressOf` places a table, and must be the same in every call. */
  inputs(moment: Moment, addressOf: (table: Table) => number): Uint32Array {
    if (!this.target) {
      const words = new Uint32Array(Math.max(1, this.vectors) * 4);
      this.target = { words, floats: new Float32Array(words.buffer), addressOf };
    }
    for (const [{ kernel, settings }, place] of this.places)
      this.kernels[kernel.name].writeInputs(this.target, place * 4, settings, moment);
    return this.target.words;
  }
}
