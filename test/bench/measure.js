import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'

const COMMAND = join(import.meta.dirname, '..', '..', 'scripts', 'lariat.js')
// Pinning OpenBLAS to an older processor would handicap the peers.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('OPENBLAS_')))

function processTree(pid) {
  const children = readdirSync(`/proc/${pid}/task`).flatMap((thread) =>
    readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').split(' ').filter(Boolean),
  )
  return [pid, ...children.flatMap(processTree)]
}

/** The processes of one app map the same program files, which count once. */
function residentMegabytes(pids) {
  const statuses = pids.map((pid) => readFileSync(`/proc/${pid}/status`, 'utf8'))
  const sizes = (kind) => statuses.map((status) => Number(new RegExp(`${kind}:\\s+(\\d+)`).exec(status)?.[1] ?? 0))
  return [...sizes('RssAnon'), ...sizes('RssShmem')].reduce((a, b) => a + b, Math.max(...sizes('RssFile'))) / 1024
}

/** Follows the resident memory of a process and all its descendants, on Linux. The result gives the peak in MB. */
export function watchMemory(pid) {
  let peak = 0
  const timer = setInterval(() => {
    try {
      peak = Math.max(peak, residentMegabytes(processTree(pid)))
    } catch {
      // A process ended while it was being read.
    }
  }, 50)
  return () => {
    clearInterval(timer)
    return peak
  }
}

export async function timeOnce([program, ...args], parse = JSON.parse, variables = {}) {
  const start = performance.now()
  const child = spawn(program, args, { env: { ...env, ...variables }, stdio: ['ignore', 'pipe', 'inherit'] })
  const peak = watchMemory(child.pid)
  const [output, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')])
  const measured = { whole: (performance.now() - start) / 1000, megabytes: peak() }
  if (status) throw new Error(`${args.join(' ')} failed: ${output}`)
  return { ...measured, ...parse(output) }
}

/** Runs a command that prints JSON: the median of three runs, or one run if it takes over five seconds. */
export async function time(...command) {
  const first = await timeOnce(...command)
  if (first.whole > 5) return first
  const runs = [first, await timeOnce(...command), await timeOnce(...command)]
  return runs.sort((a, b) => a.whole - b.whole)[1]
}

/** Runs the sides in turn, so that a busy spell on the machine falls on all. Gives each one's run with the median fit. */
export async function inTurns(rounds, ...sides) {
  const runs = sides.map(() => [])
  for (let round = 0; round < rounds; round++) for (const [i, side] of sides.entries()) runs[i].push(await side())
  return runs.map((own) => own.sort((a, b) => a.fit - b.fit)[rounds >> 1])
}

export const lariatCommand = (args) => [process.execPath, COMMAND, ...args, '--json']

export function lariat(...args) {
  return time(lariatCommand(args))
}

/** For a command whose JSON would be too long to be part of what is timed. */
export function timeLariat(...args) {
  return time([process.execPath, COMMAND, ...args], () => ({}))
}

export async function comparison(file, ...flags) {
  const { seconds, models, notices, ...rest } = await lariat(
    'compare',
    file,
    '--target',
    'y',
    '--models',
    'ols,ridge,lasso,elastic-net',
    ...flags,
  )
  const bestRmse = Math.min(...models.filter(({ skipped }) => !skipped).map(({ rmse }) => rmse))
  return { ...rest, ...seconds, bestRmse, converged: !notices.some(({ code }) => code === 'not-converged') }
}

export const seconds = (value) => `${value.toFixed(value < 0.1 ? 3 : value < 10 ? 2 : 1)} s`
export const megabytes = (value) => `${Math.round(value)} MB`
export const times = (value) => `${value.toFixed(value < 20 ? 1 : 0)}×`
export const shape = (rows, columns) => `${rows.toLocaleString('en')} × ${columns.toLocaleString('en')}`

export const seed = Number(process.env.SEED ?? 1)
