import { outcomeOf, type Outcome } from '@shared/fault'
import { runTask, type TaskName } from '../engine/analyses/tasks'
import type { Table } from '../engine/compute/table'
import { openTable, type TableRef } from '../storage/table'
import { withCache, type ColumnCache } from './column-cache'

/** One task over many inputs. Every thread gets the whole round, and claims inputs until none is left. */
export interface Round {
  id: number
  ref: TableRef
  cache: ColumnCache | null
  name: TaskName
  shared: unknown
  inputs: unknown[]
  /** Shared: how many inputs have been claimed. */
  claimed: Int32Array
}

export interface Answer {
  id: number
  index: number
  outcome: Outcome<unknown>
}

let open: { ref: TableRef; table: ReturnType<typeof openTable> } | undefined

export function isSameTable(a: TableRef, b: TableRef | undefined): boolean {
  return a.file === b?.file && a.key === b.key
}

/** This thread's connection. It stays open until another table is needed. */
export function storedTable(ref: TableRef): Table {
  if (open && isSameTable(ref, open.ref)) return open.table
  closeTable()
  open = { ref, table: openTable(ref) }
  return open.table
}

export function closeTable(): void {
  open?.table.close()
  open = undefined
}

export async function takePart(round: Round, deliver: (answer: Answer) => void | Promise<void>): Promise<void> {
  const { id, ref, cache, name, shared, inputs, claimed } = round
  for (let index; (index = Atomics.add(claimed, 0, 1)) < inputs.length;) {
    const outcome = await outcomeOf(() => runTask(name, withCache(storedTable(ref), cache), shared, inputs[index]))
    await deliver({ id, index, outcome })
  }
}
