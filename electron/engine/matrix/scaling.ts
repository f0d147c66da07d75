import { range } from '../compute/arrays'
import { families } from '../families'
import { associationOf } from './association'
import { groupsOf, spreadOf, type Design } from './design'
import { momentsOf } from './summaries'

/** A column's further terms rank it only from this many standard errors, so that they are no second chance at luck. */
const FURTHER_Z = 3

/** Some terms, in rising order, with what centres and scales each. Its mean also fills a term's blanks. */
export interface TermScaling {
  terms: Int32Array
  means: Float64Array
  sds: Float64Array
}

/** All that is learned from a training set before a model sees it. `terms` holds only those that vary there. */
export interface Scaling extends TermScaling {
  rows: number
  /** The sum of their weights. */
  weight: number
  /** The number of terms chosen, constant ones included. */
  width: number
  /** 0 and 1 unless the family is quadratic. A constant target has an sd of 1, and no terms. */
  targetMean: number
  targetSd: number
  /** The s of the penalties. */
  penaltyUnit: number
}

/** The positions of the `top` strongest features on offer to these blocks, in the design's order. */
export function strongestFeatures(design: Design, blocks: readonly number[], top: number | null): number[] {
  const offered = design.shortlists ? design.shortlists.get(blocks.join()) : range(0, design.features.length)
  if (!offered) throw new RangeError(`No shortlist was made for blocks ${blocks.join()}`)
  const all = [...offered]
  if (top === null || top >= all.length) return all
  const strengths = design.features.map((_, feature) =>
    groupsOf(design, feature).reduce((most, group, place) => {
      const { strength, share, effectiveRows } = associationOf(design.summaries, group, blocks)
      return !place || share * effectiveRows > FURTHER_Z ** 2 ? Math.max(most, strength) : most
    }, 0),
  )
  return all
    .sort((a, b) => strengths[b] - strengths[a])
    .slice(0, top)
    .sort((a, b) => a - b)
}

/** The target's part in a scaling, which takes no pass over the terms. */
export function targetScaling(
  design: Design,
  blocks: readonly number[],
): Pick<Scaling, 'rows' | 'weight' | 'targetMean' | 'targetSd' | 'penaltyUnit'> & { varies: boolean } {
  const { n, weight, meanX, xx, min, max } = momentsOf(design.summaries, design.target.cell, blocks)
  const { isQuadratic, penaltyUnit } = families[design.family]
  const varies = min < max
  const sd = varies ? Math.sqrt(xx / weight) : 1
  return {
    rows: n,
    weight,
    varies,
    targetMean: isQuadratic ? meanX : 0,
    targetSd: isQuadratic ? sd : 1,
    penaltyUnit: penaltyUnit(meanX, sd) || 1,
  }
}

export function widthOf(design: Design, features: number[]): number {
  return features.reduce((width, feature) => width + design.features[feature].termCount, 0)
}

export function scalingFor(design: Design, blocks: readonly number[], top: number | null): Scaling {
  const { varies, ...target } = targetScaling(design, blocks)
  const features = strongestFeatures(design, blocks, top)
  const [terms, means, sds]: number[][] = [[], [], []]
  for (const index of varies ? features : []) {
    const { firstTerm, termCount } = design.features[index]
    for (let term = firstTerm; term < firstTerm + termCount; term++) {
      const { mean, sd } = spreadOf(design, term, blocks, target)
      if (sd === 0) continue
      terms.push(term)
      means.push(mean)
      sds.push(sd)
    }
  }
  return {
    terms: new Int32Array(terms),
    means: new Float64Array(means),
    sds: new Float64Array(sds),
    width: widthOf(design, features),
    ...target,
  }
}

/** The same scaling for only some of its terms, given by position. */
export function narrow<Own extends TermScaling>(scaling: Own, positions: readonly number[]): Own {
  return {
    ...scaling,
    terms: Int32Array.from(positions, (i) => scaling.terms[i]),
    means: Float64Array.from(positions, (i) => scaling.means[i]),
    sds: Float64Array.from(positions, (i) => scaling.sds[i]),
  }
}
