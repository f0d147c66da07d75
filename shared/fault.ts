import type { MessageKey, MessageValues } from './wording'

/** Faults in the user's input. Any other failure is a bug. */
type InputFaultCode =
  | 'unreadable'
  | 'no-data'
  | 'not-a-project'
  | 'newer-project'
  | 'too-large'
  | 'unknown-column'
  | 'bad-target'
  | 'bad-option'
  | 'other-unit'
  | 'wide'

/** A failure as plain data, so that it can cross threads and processes and be worded where it is shown. */
export interface FaultData {
  code: InputFaultCode | 'cancelled' | 'crashed' | 'bug'
  key: MessageKey
  values: MessageValues
}

export class Fault extends Error {
  readonly data: FaultData

  constructor(code: FaultData['code'], key: MessageKey, values: MessageValues = {}) {
    super(`${key} ${JSON.stringify(values)}`)
    this.data = { code, key, values }
  }
}

export function cancelled(): Fault {
  return new Fault('cancelled', 'fault.cancelled')
}

export function isOutOfRoom(error: unknown): boolean {
  const code = error instanceof Error && 'code' in error ? String(error.code) : ''
  // SQLite reports a quota or a size limit as a failed write.
  return ['ENOSPC', 'EDQUOT', 'EFBIG', 'SQLITE_FULL', 'SQLITE_IOERR_WRITE'].includes(code)
}

export function toFaultData(error: unknown): FaultData {
  if (error instanceof Fault) return error.data
  if (isOutOfRoom(error)) return { code: 'too-large', key: 'fault.noRoomToWork', values: {} }
  const stack = error instanceof Error ? (error.stack ?? '') : ''
  return { code: 'bug', key: 'fault.bug', values: { detail: String(error), stack } }
}

/** How work ended, in a form that survives a message channel. */
export type Outcome<Value> = { value: Value } | { fault: FaultData }

export function outcomeNow<Value>(work: () => Value): Outcome<Value> {
  try {
    return { value: work() }
  } catch (error) {
    return { fault: toFaultData(error) }
  }
}

export async function outcomeOf<Value>(work: () => Value | Promise<Value>): Promise<Outcome<Value>> {
  try {
    return { value: await work() }
  } catch (error) {
    return { fault: toFaultData(error) }
  }
}

export function valueOf<Value>(outcome: Outcome<Value>): Value {
  if ('fault' in outcome) throw new Fault(outcome.fault.code, outcome.fault.key, outcome.fault.values)
  return outcome.value
}
