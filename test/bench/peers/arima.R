# The held-out RMSE of forecast::auto.arima, with the other columns as regressors, on blocks in time order.
# Rscript arima.R FILE TARGET PERIOD. FILE is a CSV of numbers, with a row for each period, and a column `block` that
# numbers the blocks from 1, with 0 for the rows that are never scored.
arguments <- commandArgs(TRUE)
rows <- read.csv(arguments[1], check.names = FALSE)
y <- rows[[arguments[2]]]
columns <- as.matrix(rows[setdiff(names(rows), c(arguments[2], "block"))])

misses <- lapply(seq_len(max(rows$block)), function(block) {
  known <- rows$block < block
  tested <- rows$block == block
  x <- apply(columns, 2, function(values) replace(values, is.na(values), mean(values[known], na.rm = TRUE)))
  # It refuses columns that the others, or a constant, already give.
  factors <- qr(cbind(1, x[known & !is.na(y), ]))
  x <- x[, factors$pivot[2:factors$rank] - 1, drop = FALSE]
  fit <- forecast::auto.arima(ts(y[known], frequency = as.numeric(arguments[3])), xreg = x[known, ])
  y[tested] - forecast::forecast(fit, xreg = x[tested, ])$mean
})
cat(sqrt(mean(unlist(misses)^2, na.rm = TRUE)), "\n")
