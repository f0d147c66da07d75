import type { Watch } from '@shared/progress'
import type { JobInput, JobName, JobResult } from '../engine/analyses/jobs'
import type { TableRef } from '../storage/table'

/** Whatever runs the engine's jobs: a utility process for the window, a pool of threads for the command line. */
export interface Analyst {
  run<Name extends JobName>(name: Name, ref: TableRef, input: JobInput<Name>, watch?: Watch): Promise<JobResult<Name>>
}
