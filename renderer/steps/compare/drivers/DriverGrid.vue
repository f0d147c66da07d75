<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { Comparison, ScoredModel } from '@shared/comparison'
import type { Drivers } from '@shared/drivers'
import { shortName } from '@shared/long-names'
import { t } from '@shared/wording'
import AppButton from '../../../components/AppButton.vue'
import AppPopover from '../../../components/AppPopover.vue'
import { useSearch } from '../../../components/search'
import DriverCard from './DriverCard.vue'
import type { Wishes } from './wishes'
import WishForm from './WishForm.vue'

/** Whole rows of two, three or four. */
const AT_A_TIME = 12
const MOST_IDLE = 24
const IDLE_LETTERS = 38

const props = defineProps<{
  found: Drivers
  comparison: Comparison
  model: ScoredModel
  query: string
  wishes: Wishes
}>()

/** Known only if every column that the model uses has a chart. */
const unused = computed(() => {
  const drawn = new Set(props.found.drivers.flatMap(({ columns }) => columns))
  const offered = new Set(props.comparison.terms.map(({ column }) => column))
  return drawn.size < props.model.featureCount ? [] : [...offered.difference(drawn)].map((name) => ({ name }))
})
const [drivers, idle] = [useSearch(() => props.found.drivers), useSearch(() => unused.value)] as const
/** Slight effects wait to be asked for, by the button or by name. */
const findings = computed(
  () => (props.query ? drivers.found.value : props.found.drivers.filter(({ isSlight }) => !isSlight)).length,
)
const asked = shallowRef(0)
const limit = computed(() => asked.value || Math.min(AT_A_TIME, findings.value))
watch(
  () => props.query,
  (query) => {
    drivers.query.value = idle.query.value = query
    asked.value = 0
  },
  { immediate: true },
)
const areNextSlight = computed(() => limit.value >= findings.value)
const more = computed(() =>
  Math.min(AT_A_TIME, (areNextSlight.value ? drivers.found.value.length : findings.value) - limit.value),
)
const weaker = computed(() => props.found.count - props.found.drivers.length)
</script>

<template>
  <div class="scroller" role="group" tabindex="0" :aria-label="t('driver.title', { model: model.name })">
    <slot />
    <div class="grid">
      <DriverCard
        v-for="driver in drivers.found.value.slice(0, limit)"
        :key="JSON.stringify(driver.columns)"
        :driver="driver"
        :scale="found.scale"
        :target="comparison.target"
        :wishes="wishes"
      />
    </div>
    <AppButton v-if="more > 0" class="more" data-repeats @click="asked = limit + more">
      {{ t(areNextSlight ? 'driver.more.slight' : 'driver.more', { count: more }) }}
    </AppButton>
    <p v-else-if="weaker" class="muted">{{ t('driver.weaker', { count: weaker }) }}</p>
    <div v-if="idle.found.value.length" class="idle small">
      <span class="muted">{{ t('driver.idle') }}</span>
      <template v-for="{ name } in idle.found.value.slice(0, MOST_IDLE)" :key="name">
        <AppPopover v-if="wishes.grid.value" align="start">
          <template #trigger>
            <button class="badge clipped" :title="t('wish.open', { column: name })">
              {{ shortName(name, IDLE_LETTERS) }}
            </button>
          </template>
          <template #default="{ close }">
            <WishForm :column="name" :target="comparison.target" :wishes="wishes" @done="close" />
          </template>
        </AppPopover>
        <span v-else class="badge clipped" :title="name">{{ shortName(name, IDLE_LETTERS) }}</span>
      </template>
      <span v-if="idle.found.value.length > MOST_IDLE" class="muted">
        {{ t('list.more', { count: idle.found.value.length - MOST_IDLE }) }}
      </span>
    </div>
    <p v-else-if="query && !drivers.found.value.length" class="muted">{{ t('driver.noMatch') }}</p>
  </div>
</template>

<style scoped>
.scroller {
  display: flex;
  flex: 1 1 0;
  flex-direction: column;
  gap: var(--gap);
  min-height: 190px;
  margin: 0 -14px 0 0;
  padding: 0 4px 0 0;
  overflow-y: auto;
  scrollbar-gutter: stable;
  scrollbar-width: thin;
}
.grid {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(310px, 1fr));
  gap: var(--gap);
}
.more {
  flex: none;
  align-self: center;
}
.idle {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  align-items: center;
}
.idle .badge {
  max-width: 260px;
  border: 1px solid var(--line);
  background: var(--surface);
}
button.badge:hover {
  border-color: var(--line-strong);
  color: var(--text);
}
</style>
