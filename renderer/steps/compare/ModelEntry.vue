<script setup lang="ts">
import { SlidersHorizontal } from 'lucide-vue-next'
import { shallowRef } from 'vue'
import { formatExact } from '@shared/format'
import { parameterName, parameterValue } from '@shared/tuning'
import { t } from '@shared/wording'
import IconButton from '../../components/IconButton.vue'
import { doubtIn, writeGrid } from './grid'
import { valuesOf, type Draft, type Field } from './model-drafts'

/** `refusal` says why a model that does not fit the target cannot run. */
defineProps<{ refusal: string }>()
const draft = defineModel<Draft>({ required: true })
const open = shallowRef(draft.value.fields.some(({ text }) => text))

function complaint(field: Field): string {
  if ('options' in field || valuesOf(field)) return ''
  const [smaller, larger] = doubtIn(field.text)?.map(formatExact) ?? []
  if (larger) return t('number.typeEither', { smaller, larger })
  const { whole, min, max } = field
  return t(`models.wrong${whole ? '.whole' : ''}${max === null ? '' : '.between'}`, { min, max: max ?? 0 })
}
</script>

<template>
  <fieldset class="field" :aria-label="t(`model.${draft.name}`)">
    <div class="row top">
      <label class="row fill">
        <input v-model="draft.used" type="checkbox" :disabled="!draft.fits && !draft.used" />{{
          t(`model.${draft.name}`)
        }}
      </label>
      <IconButton
        v-if="draft.used && draft.fields.length"
        :icon="SlidersHorizontal"
        :label="t('models.settings', { model: draft.name })"
        :aria-expanded="open"
        @click="open = !open"
      />
    </div>
    <p class="inset muted small">{{ draft.fits ? t(`term.model.${draft.name}`) : refusal }}</p>
    <template v-for="field in draft.used ? draft.fields : []" :key="field.name">
      <label v-if="open || complaint(field)" class="inset row">
        <span class="name small">{{ parameterName(field.name) }}</span>
        <select v-if="'options' in field" v-model="field.text" class="fill">
          <option value="">{{ t('folds.automatic') }}</option>
          <option v-for="option in field.options" :key="option" :value="option">{{ parameterValue(option) }}</option>
        </select>
        <input
          v-else
          v-model="field.text"
          class="fill"
          :placeholder="field.defaults ? writeGrid(field.defaults) : t('folds.automatic')"
          :aria-invalid="!!complaint(field)"
        />
      </label>
      <p v-if="complaint(field)" class="inset wrong small" role="alert">{{ complaint(field) }}</p>
    </template>
    <p v-if="open && draft.used && draft.fields.some((field) => 'min' in field)" class="inset muted small">
      {{ t('models.detail') }}
    </p>
  </fieldset>
</template>

<style scoped>
.field {
  gap: 2px;
}
.top {
  height: 20px;
  font-weight: 550;
}
.inset {
  margin-left: 28px;
}
.name {
  width: 120px;
}
.inset :is(input, select).fill {
  width: 0;
  height: 28px;
}
.wrong {
  color: var(--danger);
}
</style>
