import { linearModel } from './linear-model'
import { plainModel } from './ols'

export const poisson = linearModel({ ...plainModel('poisson'), standsInFor: 'ols' })
