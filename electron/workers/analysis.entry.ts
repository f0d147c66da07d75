// The utility process.
import { outcomeOf } from '@shared/fault'
import type { JobReply, JobRequest } from './analysis-messages'
import { Pool } from './pool'

const PROGRESS_INTERVAL_MS = 50

let pool = new Pool()
/** Those that a thread of the pool may have open. */
const files = new Set<string>()
const reply = (message: JobReply): void => process.parentPort.postMessage(message)

async function release(file: string): Promise<void> {
  if (!files.has(file)) return
  files.clear()
  await pool.close()
  pool = new Pool()
  pool.warmUp()
}

process.parentPort.on('message', async ({ data }: { data: JobRequest }) => {
  if ('release' in data) return reply({ id: data.id, outcome: await outcomeOf(() => release(data.release)) })
  const { id, name, ref, input } = data
  files.add(ref.file)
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
