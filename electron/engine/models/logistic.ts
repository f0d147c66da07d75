import { linearModel } from './linear-model'
import { unpenalised } from './ols'

export const logistic = linearModel({
  ...unpenalised,
  name: 'logistic',
  standsInFor: 'ols',
  takes: ({ isBinary }) => isBinary,
})
