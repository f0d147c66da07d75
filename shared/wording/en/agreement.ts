/** The models whose English names are plural. */
export const PLURAL_MODELS: readonly unknown[] = ['boosting', 'knn', 'svr', 'pcr']

/** The ending of a verb whose subject is `{model}`, given by its code. */
export const S = '{modelNumber, plural, one {s} other {}}'
