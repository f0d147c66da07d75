import type { Comparison, ModelName, ScoredModel } from '@shared/comparison'
import { Fault } from '@shared/fault'
import { finished } from '@shared/finish'
import type { Case, CasePrediction, Flag, Prediction } from '@shared/prediction'
import { rangeAround, rangeRuleOf, unseenReach, type RangeRule } from '@shared/range'
import { driftOf } from '@shared/range-drift'
import { narrowRecipe, type Recipe } from '@shared/recipe'
import { scoredModels } from '@shared/verdict'
import { families } from '../engine/families'
import { predictionOf } from '../engine/families/family'
import { models as allModels } from '../engine/models'
import type { Encoded, Responder } from '../engine/models/responder'
import { averageOf, type CategoryFeature, type Feature, type NumberFeature } from '../engine/terms/features'
import { cellReader } from '../preparation/keys'
import type { Series } from '../preparation/steps'
import { ABSENT, averagedOver, widenedFor } from './absence'
import { replayCases } from './cases'
import { levelFinder } from './features'
import { newLevelReaches } from './new-levels'
import { driftsOf, noiseFactorsOf, rangeFeaturesOf } from './noise-factors'
import { saidOf, saidOfWhole, type Said } from './whole-file'

const NO_FLAGS: readonly Flag[] = []

/** Some rows as the model took them, and what it made of them. */
export interface Answers {
  encoded: Encoded
  etas: Float64Array
  withoutEach?: Said['withoutEach']
  predictions: Prediction[]
  /** How much of each side of a row's range is owed to new levels and absent columns, in the target's units. */
  unknownReaches: Float64Array
}

type Raise = (row: number, flag: Flag) => void
/** Reads a chunk of one feature as a model takes it, and flags what the training rows never showed. */
type Encoder = (chunk: number, raise: Raise) => Float64Array

function categoryEncoder(feature: CategoryFeature, series: Series): Encoder {
  const { column, unseen } = feature
  const find = levelFinder(feature)
  const [places, blank] = [Int32Array.from(series.levels(), find), find(null)]
  const flags = { word: { code: 'unseen-level', column }, blank: { code: 'unseen-blank', column } } as const
  return (chunk, raise) =>
    series.read(chunk).map((code, row) => {
      const place = Number.isNaN(code) ? blank : places[code]
      if (place < 0) raise(row, Number.isNaN(code) ? flags.blank : flags.word)
      return place < 0 ? unseen : place
    })
}

function numberEncoder({ column, min, max }: NumberFeature, seriesOf: (name: string) => Series): Encoder {
  const series = seriesOf(column)
  const sources = series.column.madeFrom?.map(seriesOf) ?? [series]
  const hadBlanks = sources.some((source) => source.column.missing > 0)
  const flags = { outside: { code: 'outside-range', column }, blank: { code: 'unseen-blank', column } } as const
  return (chunk, raise) => {
    const values = series.read(chunk)
    let parts: Float64Array[] | undefined
    for (let row = 0; row < values.length; row++) {
      if (values[row] >= min && values[row] <= max) continue
      // A formula without a result, such as the logarithm of −1, is out of range rather than blank.
      const isBlank =
        Number.isNaN(values[row]) &&
        (parts ??= sources.map((source) => source.read(chunk))).some((part) => Number.isNaN(part[row]))
      if (Number.isNaN(values[row]) && series.column.madeFromEarlier?.length) raise(row, flags.blank)
      else if (!isBlank) raise(row, flags.outside)
      else if (!hadBlanks) raise(row, flags.blank)
    }
    return values
  }
}

/** An export's centre holds any smearing. */
function smeared(responder: Responder, { smearing }: ScoredModel): Responder {
  const formula = smearing && responder.formula?.()
  return formula
    ? { ...responder, formula: () => ({ ...formula, centre: formula.centre + Math.log(smearing) }) }
    : responder
}

/** One final model of a run. What-if, scoring and the exports all take their figures from here. */
export class Predictor {
  readonly model: ScoredModel
  /** The responder's, and then those that only the range follows. */
  readonly features: Feature[]
  /** Just what this model uses, the strongest input first. */
  readonly recipe: Recipe
  /** The same, less what only the range follows. */
  readonly neededRecipe: Recipe
  /** The same for every column of the run, the target too. */
  readonly wholeRecipe: Recipe
  readonly range: RangeRule | null
  readonly responder: Responder
  readonly toTarget: (eta: number) => number

  constructor(
    readonly comparison: Comparison,
    name: ModelName,
    readonly level: number,
  ) {
    const models = scoredModels(comparison)
    const model = models.find((one) => one.name === name)
    if (!model)
      throw new Fault('bad-option', 'fault.modelNotRun', { model: name, models: models.map((one) => one.name) })
    if (!comparison.recipe) throw new Fault('no-data', 'fault.noModel')
    this.model = model
    this.responder = smeared(allModels[name].restore(comparison, model), model)
    const own = this.responder.features
    const plain = rangeRuleOf(comparison, model, level)
    const drift = plain && !this.responder.overTime && driftOf(comparison, model)
    const rule = drift ? { ...plain, drift } : plain
    this.features = [...own, ...rangeFeaturesOf(comparison, rule, own)]
    this.wholeRecipe = comparison.recipe
    this.recipe = narrowRecipe(
      comparison.recipe,
      this.features.map(({ column }) => column),
    )
    this.neededRecipe = narrowRecipe(
      comparison.recipe,
      own.map(({ column }) => column),
    )
    const reaches = rule ? newLevelReaches(this.responder, level) : []
    // A step in η is a share of the mean that a log link gives.
    const relative = !families[comparison.response.kind].isQuadratic
    this.range = rule && reaches.length ? { ...rule, newLevels: { relative, reaches } } : rule
    this.toTarget = (eta) => finished(model, predictionOf(families[comparison.response.kind], eta))
  }

  /** Its run is of the first release, and takes the commonest level for one that it never saw. */
  get takesCommonest(): boolean {
    return this.features.some((feature) => feature.levels && feature.unseen === 0)
  }

  /** Answers one chunk after another, of the columns that `replay` gives. An `absent` one counts as its average. `chunkSizes` let an effect carry over between chunks. */
  answering(
    seriesOf: (name: string) => Series,
    absent: readonly string[] = [],
    chunkSizes: readonly number[] = [],
  ): (chunk: number, rows: number, onProgress?: (done: number) => void) => Answers {
    const encode = this.encoder(seriesOf, absent)
    const isWhole = this.responder.overTime?.carriesOver && chunkSizes.length > 1
    const whole = isWhole
      ? saidOfWhole(this.responder, (chunk) => encode(chunk, chunkSizes[chunk]).encoded, chunkSizes)
      : undefined
    const range = this.range && widenedFor(absent, this.range, this)
    const valueOf = averagedOver(absent, this, this.toTarget)
    const driftsIn = driftsOf(range?.drift, seriesOf, absent)
    const lacking = range === this.range ? [] : [ABSENT]
    return (chunk, rows, onProgress) => {
      const { encoded, flags, factorOf } = encode(chunk, rows)
      const { etas, spreads, withoutEach } = whole?.(chunk) ?? saidOf(this.responder, encoded, rows, onProgress)
      const [unknownReaches, driftAt] = [new Float64Array(rows), driftsIn(chunk)]
      const predictions = Array.from(etas, (eta, row): Prediction => {
        const [value, own] = [valueOf(eta), flags.get(row) ?? NO_FLAGS]
        const unknown = own.length ? [...lacking, ...own.map(({ column }) => column)] : lacking
        const ends = range && rangeAround(range, value, unknown, factorOf(row) * (spreads?.[row] ?? 1), driftAt(row))
        unknownReaches[row] = unseenReach(range?.newLevels, value, unknown) * (range?.log ? value : 1)
        return { value, low: ends && ends.low, high: ends && ends.high, flags: own }
      })
      return { encoded, etas, withoutEach, predictions, unknownReaches }
    }
  }

  /** The same, for the predictions alone. */
  over(
    seriesOf: (name: string) => Series,
    chunkSizes?: readonly number[],
  ): (chunk: number, rows: number) => Prediction[] {
    const answer = this.answering(seriesOf, [], chunkSizes)
    return (chunk, rows) => answer(chunk, rows).predictions
  }

  /** For each of the strongest features: how far it moves each row's prediction, in the target's units. */
  sharesOf({ encoded, etas, withoutEach }: Pick<Answers, 'encoded' | 'etas' | 'withoutEach'>): Float64Array[] {
    const values = etas.map(this.toTarget)
    const shares = withoutEach?.() ?? this.responder.withoutEach(encoded, etas)
    for (const own of shares)
      for (let row = 0; row < own.length; row++) own[row] = values[row] - this.toTarget(own[row])
    return shares
  }

  predictCase(values: Case): CasePrediction {
    const seriesOf = replayCases(this.recipe, 1, (place) => [values[place]])
    const answers = this.answering(seriesOf)(0, 1)
    const [prediction] = answers.predictions
    const shares = this.sharesOf(answers).map(([share], index) => ({ column: this.features[index].column, share }))
    const facts = this.recipe.lookups
      ?.flatMap((lookup) => lookup.facts)
      .map(({ name }) => ({ column: name, value: cellReader(seriesOf(name))(seriesOf(name).read(0)[0]) }))
    return { ...prediction, shares, ...(facts && { facts }) }
  }

  private encoder(
    seriesOf: (name: string) => Series,
    absent: readonly string[],
  ): (
    chunk: number,
    rows: number,
  ) => {
    encoded: Encoded
    flags: Map<number, Flag[]>
    factorOf: (row: number) => number
  } {
    const factorsOf = noiseFactorsOf(this.range?.columns ?? [], seriesOf, absent)
    const encoders = this.responder.features.map((feature) => {
      if (absent.includes(feature.column)) return undefined
      return feature.levels ? categoryEncoder(feature, seriesOf(feature.column)) : numberEncoder(feature, seriesOf)
    })
    return (chunk, rows) => {
      const flags = new Map<number, Flag[]>()
      const raise: Raise = (row, flag) => void (flags.get(row)?.push(flag) ?? flags.set(row, [flag]))
      const encoded = encoders.map(
        (encode, index) => encode?.(chunk, raise) ?? new Float64Array(rows).fill(averageOf(this.features[index])),
      )
      return { encoded, flags, factorOf: factorsOf(chunk) }
    }
  }
}
