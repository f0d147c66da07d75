# OLS, Ridge, Lasso and Elastic Net at three mixes, tuned on ten folds with every core: Rscript glmnet.R TABLE.csv
suppressMessages({library(data.table); library(glmnet); library(parallel); library(jsonlite)})
setDTthreads(0)
table <- fread(commandArgs(TRUE)[1])
y <- table$y
x <- as.matrix(table[, !"y"])
folds <- rep_len(1:10, length(y))
lowest_error <- function(alpha) {
  if (!is.na(alpha)) return(min(cv.glmnet(x, y, alpha = alpha, foldid = folds)$cvm))
  if (ncol(x) >= nrow(x)) Inf else min(cv.glmnet(x, y, lambda = c(1e-9, 0), foldid = folds)$cvm)
}
took <- system.time(
  errors <- mclapply(c(0, 0.25, 0.5, 0.75, 1, NA), lowest_error, mc.cores = detectCores(), mc.preschedule = FALSE))
cat(toJSON(list(peer = paste("glmnet", packageVersion("glmnet")), fit = took[["elapsed"]],
                bestRmse = sqrt(min(unlist(errors)))), auto_unbox = TRUE, digits = 6))
