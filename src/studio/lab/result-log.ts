import type { Result } from './report/results.ts';

/** The limits that have been found. It outlives a visit to the lab, so that an edit in the studio loses none. */
export class ResultLog {
  private readonly entries: { conditions: string; result: Result }[] = [];

  get all(): Result[] {
    return this.entries.map(({ result }) => result);
  }

  /** Results can be compared only where their `conditions` are the same. */
  add(conditions: string, result: Result): void {
    this.entries.push({ conditions, result });
  }

  /** The latest result of each path. */
  under(conditions: string): Map<Result['path'], Result> {
    const matches = this.entries.filter((entry) => entry.conditions === conditions);
    return new Map(matches.map(({ result }) => [result.path, result]));
  }
}

export const resultLog = new ResultLog();
