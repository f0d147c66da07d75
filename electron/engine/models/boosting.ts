import { boost } from '../solvers/boosting/boost'
import { isSoundForest, partialDependence, predictForest, type Forest } from '../solvers/boosting/forest'
import { forestShares } from '../solvers/boosting/shares'
import { MOST_COLUMNS } from '../solvers/boosting/shortlist'
import { withDependence } from './dependence'
import { frameModel } from './frame-model'
import { checkState } from './state'

const MOST_ROWS = 100_000
/** More would leave too few rows to learn from. */
const MOST_COLUMNS_READ = 2000
/** Of the columns that the trees see, and of all that they are picked from. */
const MOST_VALUES = { seen: 4_000_000, read: 10_000_000 }

const learned = frameModel({
  name: 'boosting',
  takes: () => true,
  cost: 2,
  parameters: [],
  series: () => [{ fixed: {}, parameter: null, values: [0] }],
  mostColumns: () => MOST_COLUMNS_READ,
  mostRows: (columns) =>
    Math.ceil(Math.min(MOST_ROWS, MOST_VALUES.seen / Math.min(columns, MOST_COLUMNS), MOST_VALUES.read / columns)),
  fit: (training, family, _params, seed) => boost(training, family, seed),
  predict(state, frame) {
    checkState(isSoundForest(state, frame))
    return predictForest(state as Forest, frame)
  },
  shares(state, usual) {
    checkState(isSoundForest(state, usual))
    return forestShares(state as Forest, usual)
  },
  columnsUsed: ({ columns }) => [...new Set(columns)],
})

export const boosting = withDependence(
  learned,
  (state, ...query) => partialDependence(state as Forest, ...query),
  ({ columns }) => [...new Set(columns)],
)
