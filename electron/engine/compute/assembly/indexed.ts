/** An address that can be indexed. It has no length, and checks none. */
@unmanaged
export class Vector<Value> {
  @inline get address(): usize {
    return changetype<usize>(this)
  }

  @inline @operator('[]') get(index: usize): Value {
    return load<Value>(this.address + index * sizeof<Value>())
  }

  @inline @operator('[]=') set(index: usize, value: Value): void {
    store<Value>(this.address + index * sizeof<Value>(), value)
  }

  /** Takes out one of the first `length` values, and closes the gap. */
  remove(index: usize, length: usize): void {
    for (; index + 1 < length; index++) this[index] = this[index + 1]
  }
}

export type Floats = Vector<f64>
export type Integers = Vector<u32>
