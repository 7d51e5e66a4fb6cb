/** Remembers a result for as long as its frozen input lives, such as a row. */
export function memoizeWeak<Input extends object, Result>(compute: (input: Input) => Result): (input: Input) => Result {
  const results = new WeakMap<Input, Result>();
  return (input) => {
    let result = results.get(input);
    if (result === undefined) results.set(input, (result = compute(input)));
    return result;
  };
}

/** Remembers up to `most` results. It is emptied when full, which makes a hit cheaper than in an LRU cache. */
export function memoize<Input extends string | number, Result>(
  most: number,
  compute: (input: Input) => Result,
): (input: Input) => Result {
  const results = new Map<Input, Result>();
  return (input) => {
    let result = results.get(input);
    if (result !== undefined) return result;
    result = compute(input);
    if (results.size >= most) results.clear();
    results.set(input, result);
    return result;
  };
}
