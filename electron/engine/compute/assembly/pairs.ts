// The two scans of each step of the support vector solver. A new best is rare, so pairs are only tested for one.

export function moveAndFindHighest(
  errors: usize,
  gaining: usize,
  losing: usize,
  step: f64,
  shifts: usize,
  length: usize,
): i32 {
  const steps = f64x2.splat(step)
  let bar = f64x2.splat(-Infinity)
  let best: i32 = -1
  for (let at: usize = 0; at < length << 3; at += 16) {
    const change = f64x2.sub(v128.load(losing + at), v128.load(gaining + at))
    const error = f64x2.relaxed_madd(change, steps, v128.load(errors + at))
    v128.store(errors + at, error)
    const value = f64x2.add(error, v128.load(shifts + at))
    if (!v128.any_true(f64x2.gt(value, bar))) continue
    const isSecond = f64x2.extract_lane(value, 1) > f64x2.extract_lane(value, 0)
    best = <i32>(at >> 3) + <i32>isSecond
    bar = f64x2.splat(isSecond ? f64x2.extract_lane(value, 1) : f64x2.extract_lane(value, 0))
  }
  return best
}

export function findPartner(
  errors: usize,
  shifts: usize,
  kernel: usize,
  highest: f64,
  tolerance: f64,
  length: usize,
): i32 {
  let bar = f64x2.splat(0)
  let widest = bar
  let best: i32 = -1
  for (let at: usize = 0; at < length << 3; at += 16) {
    const value = f64x2.add(v128.load(errors + at), v128.load(shifts + at))
    const gap = f64x2.pmax(f64x2.sub(f64x2.splat(highest), value), f64x2.splat(0))
    const square = f64x2.mul(gap, gap)
    const curvature = f64x2.sub(f64x2.splat(1 + 1e-9), v128.load(kernel + at))
    widest = f64x2.pmax(widest, gap)
    if (!v128.any_true(f64x2.gt(square, f64x2.mul(bar, curvature)))) continue
    const gain = f64x2.div(square, curvature)
    const isSecond = f64x2.extract_lane(gain, 1) > f64x2.extract_lane(gain, 0)
    best = <i32>(at >> 3) + <i32>isSecond
    bar = f64x2.splat(isSecond ? f64x2.extract_lane(gain, 1) : f64x2.extract_lane(gain, 0))
  }
  return v128.any_true(f64x2.gt(widest, f64x2.splat(tolerance))) ? best : -1
}
