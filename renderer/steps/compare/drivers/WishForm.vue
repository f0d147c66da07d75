<script setup lang="ts">
import { computed, shallowRef, useId } from 'vue'
import { wishesFor, type ColumnWish } from '@shared/drivers/wishes'
import { t } from '@shared/wording'
import AppButton from '../../../components/AppButton.vue'
import { useProject } from '../../../stores/project'
import type { Wishes } from './wishes'

const SHAPES = ['free', 'rising', 'falling'] as const

const props = defineProps<{ column: string; target: string; wishes: Wishes }>()
const emit = defineEmits<{ done: [] }>()
const project = useProject()
const group = useId()

const before = wishesFor(props.wishes.grid.value ?? {}, props.column)
const shape = shallowRef<(typeof SHAPES)[number]>(before.find((wish) => wish !== 'keep') ?? 'free')
const isKept = shallowRef(before.includes('keep'))
const chosen = computed((): ColumnWish[] => [
  ...(shape.value === 'free' ? [] : [shape.value]),
  ...(isKept.value ? ['keep' as const] : []),
])
const isNumber = computed(() => project.columnsByName.get(props.column)?.type !== 'category')

function apply(): void {
  emit('done')
  void props.wishes.setFor(props.column, chosen.value)
}
</script>

<template>
  <form class="stack wish" @submit.prevent="apply">
    <h3>{{ t('wish.open', { column }) }}</h3>
    <div v-if="isNumber" class="shapes" role="radiogroup" :aria-label="t('wish.shape', { target })">
      <p class="muted">{{ t('wish.shape', { target }) }}</p>
      <label v-for="one in SHAPES" :key="one" class="row">
        <input v-model="shape" type="radio" :name="group" :value="one" />{{ t(`wish.${one}`) }}
      </label>
    </div>
    <label class="row"><input v-model="isKept" type="checkbox" />{{ t('wish.keep') }}</label>
    <AppButton kind="main" :disabled="String(chosen) === String(before)" @click="apply">{{
      t('wish.apply')
    }}</AppButton>
  </form>
</template>

<style scoped>
.wish {
  width: 290px;
  overflow-wrap: anywhere;
}
.shapes {
  display: grid;
  gap: 4px;
}
</style>
