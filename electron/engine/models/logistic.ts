import { linearModel } from './linear-model'
import { plainModel } from './ols'

export const logistic = linearModel({ ...plainModel('logistic'), standsInFor: 'ols' })
