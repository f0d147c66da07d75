// The utility process.
import { outcomeOf } from '@shared/fault'
import type { JobReply, JobRequest } from './analysis-messages'
import { Pool } from './pool'

const PROGRESS_INTERVAL_MS = 50

const pool = new Pool()
const reply = (message: JobReply): void => process.parentPort.postMessage(message)

process.parentPort.on('message', async ({ data: { id, name, ref, input } }: { data: JobRequest }) => {
  let lastReport = 0
  const outcome = await outcomeOf(() =>
    pool.run(name, ref, input, {
      onPartial: (partial) => reply({ id, partial }),
      onProgress(progress) {
        if (performance.now() - lastReport < PROGRESS_INTERVAL_MS) return
        lastReport = performance.now()
        reply({ id, progress })
      },
    }),
  )
  reply({ id, outcome })
})

pool.warmUp()
