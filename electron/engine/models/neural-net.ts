import { copyOf, matrix, scoped, transpose, zeros } from '../compute/workspace'
import { batchesFrom, outputsOf, train } from '../solvers/network'
import { rowSpaceOf } from '../solvers/row-space'
import { risingValuesFor, valuesFor } from './model'
import { pointModel, type PointLearner } from './point-model'
import { pack, unpack } from './points'
import { checkState } from './state'

const UNITS = [6, 18]
const DECAYS = [0.03, 0.003, 0.0003]
const MOST_UNITS = 256
/** With more terms than this, the default grid tries the smallest network alone. */
const MANY_TERMS = 200
const MOST_VALUES = 5_000_000

export const neuralNetLearner: PointLearner = {
  name: 'neural-net',
  takes: ({ isQuadratic }) => isQuadratic,
  cost: 12,
  parameters: [
    { name: 'hidden', min: 1, max: MOST_UNITS, whole: true, defaults: UNITS },
    { name: 'decay', min: 0, max: 1000, defaults: DECAYS },
  ],
  series: (grid, { terms }) =>
    risingValuesFor(grid, 'hidden', terms > MANY_TERMS ? UNITS.slice(0, 1) : UNITS).map((hidden) => ({
      fixed: { hidden },
      parameter: 'decay',
      values: valuesFor(grid, 'decay', DECAYS),
    })),
  mostRows: (purpose, terms) => Math.min(purpose === 'tuning' ? 3000 : 20_000, Math.ceil(MOST_VALUES / terms)),

  fit({ points, target, weights }, { fixed, values }, _purpose, seed) {
    const [units, inputs] = [Number(fixed.hidden), points.columns]
    const space = inputs > points.rows ? rowSpaceOf(points, transpose(points)) : null
    const trainingBatches = batchesFrom({ points: space?.points ?? points, target, weights }, inputs, seed)
    return values.map((decay) =>
      scoped(() => {
        const { hidden, hiddenBias, output, outputBias } = train(trainingBatches, units, decay, seed)
        const onInputs = space ? matrix(units, inputs, zeros) : hidden
        space?.expand(hidden, onInputs)
        return {
          hidden: pack(onInputs),
          hiddenBias: hiddenBias.slice(),
          output: output.slice(),
          outputBias: outputBias.slice(),
        }
      }),
    )
  },

  predict: (states, points) =>
    states.map(({ hidden, hiddenBias, output, outputBias }) => {
      const units = output?.length
      checkState(units <= MOST_UNITS && hidden?.length === units * points.columns)
      checkState(hiddenBias?.length === units && outputBias?.length === 1)
      const network = {
        hidden: unpack(hidden, units, points.columns),
        hiddenBias: copyOf(hiddenBias),
        output: copyOf(output),
        outputBias: copyOf(outputBias),
      }
      return outputsOf(network, points)
    }),
}

export const neuralNet = pointModel(neuralNetLearner)
