<script setup lang="ts">
import { computed, onMounted, ref, shallowRef } from 'vue'
import type { ModelDescription, ModelName } from '@shared/comparison'
import { t, type MessageKey } from '@shared/wording'
import { call } from '../../call'
import { useProject } from '../../stores/project'
import { parseGrid, type NumberParameter } from './grid'
import SettingsForm from './SettingsForm.vue'

interface Draft {
  name: ModelName
  used: boolean
  fields: (NumberParameter & { text: string })[]
}

const project = useProject()
const descriptions = shallowRef<ModelDescription[]>([])
const drafts = ref<Draft[]>([])
onMounted(async () => {
  descriptions.value = await call('compare.models', undefined)
  reset()
})

function reset(): void {
  drafts.value = descriptions.value.map(({ name, parameters }) => {
    const chosen = project.settings.models.find((model) => model.name === name)
    const fields = parameters
      .filter((parameter) => 'min' in parameter)
      .map((parameter) => ({
        ...parameter,
        text: chosen?.grid[parameter.name]?.join(' ') ?? '',
      }))
    return { name, used: !!chosen, fields }
  })
}

const isWrong = (field: Draft['fields'][number]): boolean => !parseGrid(field.text, field)
const change = computed(() => {
  const used = drafts.value.filter(({ used }) => used)
  if (!used.length || used.some(({ fields }) => fields.some(isWrong))) return null
  const models = used.map(({ name, fields }) => {
    const grids = fields.map((field) => [field.name, parseGrid(field.text, field) ?? []] as const)
    return { name, grid: Object.fromEntries(grids.filter(([, values]) => values.length)) }
  })
  return { models }
})
</script>

<template>
  <SettingsForm :label="t('models.button', { count: project.settings.models.length })" :change="change" @opened="reset">
    <fieldset v-for="draft in drafts" :key="draft.name" class="field" :aria-label="t(`model.${draft.name}`)">
      <label class="row"><input v-model="draft.used" type="checkbox" />{{ t(`model.${draft.name}`) }}</label>
      <p class="inset muted small">{{ t(`term.model.${draft.name}`) }}</p>
      <template v-for="field in draft.used ? draft.fields : []" :key="field.name">
        <label class="inset row">
          <span class="name small">{{ t(`parameter.${field.name}` as MessageKey) }}</span>
          <input
            v-model="field.text"
            class="fill"
            :placeholder="field.defaults?.join(' ') ?? t('folds.automatic')"
            :aria-invalid="isWrong(field)"
          />
        </label>
        <p v-if="isWrong(field)" class="inset wrong small" role="alert">
          {{ t(field.max === null ? 'models.wrong' : 'models.wrong.between', { min: field.min, max: field.max ?? 0 }) }}
        </p>
      </template>
    </fieldset>
    <p class="muted small">{{ t('models.detail') }}</p>
  </SettingsForm>
</template>

<style scoped>
.field {
  gap: 2px;
}
.inset {
  margin-left: 28px;
}
.name {
  width: 60px;
}
.inset input.fill {
  height: 28px;
}
.wrong {
  color: var(--danger);
}
</style>
