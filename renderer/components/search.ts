import { computed, shallowRef, type ComputedRef, type ShallowRef } from 'vue'

function folded(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()
}

/** The items whose name holds the query, whatever its case or accents. */
export function useSearch<Item extends { name: string }>(
  items: () => readonly Item[],
): { query: ShallowRef<string>; found: ComputedRef<readonly Item[]> } {
  const query = shallowRef('')
  const names = computed(() => items().map(({ name }) => folded(name)))
  const found = computed(() => {
    const sought = folded(query.value.trim())
    return sought ? items().filter((_, index) => names.value[index].includes(sought)) : items()
  })
  return { query, found }
}
