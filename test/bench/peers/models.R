# One linear model, cross-validated over a grid and then fitted on all rows: Rscript models.R TABLE.csv CONTEST.json
arguments <- commandArgs(TRUE)
contest <- jsonlite::fromJSON(arguments[2])
grid <- contest$grid
yes_no <- isTRUE(contest$yesNo)
if (contest$against %in% c("glmnet", "pls", "lars")) suppressMessages(library(contest$against, character.only = TRUE))
table <- data.table::fread(arguments[1], data.table = FALSE)
x <- as.matrix(table[startsWith(names(table), "x")])
y <- if (yes_no) table$high else table$y
fold <- table$fold + 1

# `learn` maps training rows to a function that gives a column of predictions for each candidate.
lowest_loss <- function(learn) {
  losses <- lapply(unique(fold), function(k) {
    predicted <- as.matrix(learn(x[fold != k, ], y[fold != k])(x[fold == k, ]))
    actual <- y[fold == k]
    colSums(if (yes_no) -log(abs(1 - actual - predicted)) else (predicted - actual)^2)
  })
  learn(x, y)
  min(Reduce(`+`, losses)) / length(y)
}
by_formula <- function(method) function(x, y) {
  model <- method(data.frame(x, y))
  function(new) predict(model, data.frame(new), type = "response")
}
by_components <- function(method) function(x, y) {
  model <- method(y ~ x, ncomp = max(grid$components), scale = TRUE)
  function(new) predict(model, new)[, 1, grid$components]
}
by_penalty <- function(alpha) function(x, y) {
  model <- glmnet(x, y, if (yes_no) "binomial" else "gaussian", alpha = alpha, lambda = grid$lambda)
  function(new) predict(model, new, type = "response")
}
learners <- switch(contest$model,
  ols = list(by_formula(function(rows) lm(y ~ ., rows))),
  logistic = list(by_formula(function(rows) glm(y ~ ., binomial, rows))),
  ridge = list(by_penalty(0)),
  lasso = list(by_penalty(1)),
  `elastic-net` = lapply(grid$alpha, by_penalty),
  pcr = list(by_components(pcr)),
  pls = list(by_components(plsr)),
  lars = list(function(x, y) {
    model <- lars(x, y, type = "lar")
    function(new) predict(model, new, s = grid$steps + 1, mode = "step")$fit
  }),
  stepwise = list(by_formula(function(rows) step(lm(y ~ 1, rows), reformulate(colnames(x)), k = log(nrow(rows)), trace = 0)))
)
fit <- sum(system.time(loss <- min(sapply(learners, lowest_loss)))[c("user.self", "sys.self")])
cat(jsonlite::toJSON(list(fit = fit, error = if (yes_no) loss else sqrt(loss)), auto_unbox = TRUE, digits = 8))
