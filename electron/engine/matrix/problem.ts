import { Fault } from '@shared/fault'
import type { Notice } from '@shared/notice'
import type { Executor } from '../compute/executor'
import { WORKSPACE_BYTES } from '../compute/workspace'
import { families } from '../families'
import type { ChosenColumns } from './columns'
import { crossProductsOf, termSlotsFor } from './cross-products'
import { designFor, type Design } from './design'
import type { Layout } from './layout'
import { lengthOf, type Slots } from './slots'
import { survey } from './survey'
import type { Problem } from './training'

const GIGABYTE = 2 ** 30
/** Rows of coefficients that a thread holds at once: a path, and the products that score it. */
const PATH_ROWS = 300

/** The values that a thread holds for one training set. */
function valuesPerThread(design: Design, slots: Slots | null): number {
  const terms = design.featureOfTerm.length
  const rows = design.layout.targets.length
  // The rows, a basis as large, and factors.
  if (!slots) return 2 * rows * terms + 3 * Math.min(terms, 2 * rows) ** 2
  const matrix = families[design.family].isQuadratic ? 0 : rows * (slots.dense + slots.categories.length / 2 + 10)
  // The training set's products, two held-out blocks' and a factor.
  return matrix + (slots.isSparse ? 6 * lengthOf(slots) : 4 * terms ** 2 + slots.count ** 2)
}

function checkMemory(executor: Executor, design: Design, slots: Slots | null): void {
  const terms = design.featureOfTerm.length
  const perThread = 8 * (valuesPerThread(design, slots) + PATH_ROWS * terms)
  const shared = slots ? design.layout.blocks * (slots.isSparse ? lengthOf(slots) : slots.count ** 2 / 2) : 0
  const total = executor.threads * perThread + 8 * shared
  const [needed, available] = perThread > WORKSPACE_BYTES ? [perThread, WORKSPACE_BYTES] : [total, executor.freeBytes]
  if (needed <= available) return
  const sizes = { needed: needed / GIGABYTE, available: available / GIGABYTE, features: design.features.length, terms }
  throw new Fault('too-large', 'fault.memory', sizes)
}

/** Reads the rows, and keeps what every training set will be made from. */
export async function setProblem(
  executor: Executor,
  layout: Layout,
  chosen: ChosenColumns,
  top: number | null,
): Promise<{ problem: Problem; notices: Notice[] }> {
  // Reading dominates on tall tables, and solving on the others.
  const readShare = Math.min(0.7, 0.05 + layout.targets.length / 400_000)
  const { found, sources, notices } = await survey(executor, layout, chosen, { stage: 'summing', share: readShare / 3 })
  const design = designFor(executor.table, found, sources, chosen.references)
  const slots = design.shape === 'wide' ? null : termSlotsFor(design)
  checkMemory(executor, design, slots)
  const phase = { stage: 'summing', share: readShare * 0.8 } as const
  return { problem: { design, sums: slots && (await crossProductsOf(executor, design, slots, phase)), top }, notices }
}
