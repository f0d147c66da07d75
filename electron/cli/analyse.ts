import type { JobInput, JobName, JobResult } from '../engine/analyses/jobs'
import { Pool } from '../workers/pool'
import { terminalWatch } from './progress'
import type { OpenedData } from './source'

/** Runs one job on a pool of its own. `seconds` includes the start of its threads. */
export async function analyse<Name extends JobName>(
  name: Name,
  source: OpenedData,
  input: JobInput<Name>,
  { threads }: { threads?: number },
): Promise<{ result: JobResult<Name>; seconds: number }> {
  const start = performance.now()
  const pool = new Pool(threads)
  try {
    const result = await pool.run(name, source.ref, input, terminalWatch)
    return { result, seconds: (performance.now() - start) / 1000 }
  } finally {
    await pool.close()
  }
}
