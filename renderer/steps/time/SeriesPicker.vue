<script setup lang="ts">
import { computed } from 'vue'
import { levelName } from '@shared/level'
import { t } from '@shared/wording'
import ColumnPicker from '../../components/ColumnPicker.vue'

/** Chooses one of any number of series or, as null, all of them. */
const props = defineProps<{ names: readonly string[] }>()
const chosen = defineModel<string | null>({ required: true })

const all = computed(() => t('time.allSeries'))
const options = computed(() => [all.value, ...props.names.map(levelName)].map((name) => ({ name })))
const shown = computed({
  get: () => (chosen.value !== null && props.names.includes(chosen.value) ? levelName(chosen.value) : all.value),
  set: (label) => (chosen.value = props.names.find((name) => levelName(name) === label) ?? null),
})
</script>

<template>
  <div v-if="names.length" class="series">
    <ColumnPicker v-model="shown" :label="t('time.series')" :columns="options" />
  </div>
</template>

<style scoped>
.series {
  margin-right: 6px;
}
.series :deep(button) {
  width: 170px;
  height: 26px;
  font-size: 13px;
}
</style>
