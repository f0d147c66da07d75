import type { Column } from '@shared/dataset'
import type { Table } from '../compute/table'
import type { Effect, Feature } from './features'
import { furtherKinds } from './further'
import { levelEffect, levelTerm } from './level'
import { numberTerm, slopeEffect } from './number'
import type { TermKind } from './term'

/** A column takes every kind that suits it. The first is the one that ranks it. */
export const termKinds = { number: numberTerm, level: levelTerm, ...furtherKinds } satisfies Record<string, TermKind>

export type TermKindName = keyof typeof termKinds

export function kindsFor(column: Column): TermKindName[] {
  return (Object.keys(termKinds) as TermKindName[]).filter((name) => termKinds[name].suits(column))
}

export function readTerms(
  table: Table,
  { column, kind }: { column: number; kind: TermKindName },
  chunk: number,
): Float64Array {
  return termKinds[kind].values(table.read(column, chunk))
}

export function effectOf(feature: Feature, estimates: readonly number[]): Effect {
  return feature.levels ? levelEffect(feature, estimates) : slopeEffect(feature, estimates)
}
