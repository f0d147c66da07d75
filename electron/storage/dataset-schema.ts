/** The tables that hold the data. */
export const DATASET_TABLES = ``
