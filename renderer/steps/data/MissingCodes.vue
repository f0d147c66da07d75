<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import type { CodeCount } from '@shared/calls/data'
import { formatExact } from '@shared/format'
import { describeStep, type PreparationStep } from '@shared/preparation'
import type { ReadingOptions } from '@shared/reading'
import { readTypedNumber } from '@shared/typed-number'
import { t } from '@shared/wording'
import { call } from '../../call'
import AppButton from '../../components/AppButton.vue'
import AppDialog from '../../components/AppDialog.vue'
import { useProject } from '../../stores/project'
import { useWork } from '../../stores/work'
import { addStep, reread } from './actions'

const AT_A_TIME = 100

/** A word means "missing" wherever it stands. A number may be a real value elsewhere, so the user says where. */
const props = defineProps<{ options: ReadingOptions }>()
const project = useProject()
const work = useWork()

const text = shallowRef('')
watch(
  () => props.options,
  ({ missing = [] }) => (text.value = missing.join('; ')),
  { immediate: true },
)
const steps = computed(() => project.settings.preparation.filter(({ kind }) => kind === 'blank-code'))

/** The numbers still to ask about. One in doubt, such as 1,250, is looked for in both its meanings. */
const questions = shallowRef<{ typed: string; value: number; columns: CodeCount[] }[]>([])
const asked = computed(() => questions.value.at(0))
const ticked = ref<string[]>([])
const shown = shallowRef(AT_A_TIME)
watch(asked, () => {
  ticked.value = asked.value?.columns.filter(({ standsApart }) => standsApart).map(({ name }) => name) ?? []
  shown.value = AT_A_TIME
})

async function submit(): Promise<void> {
  const before = props.options.missing ?? []
  const spellings = text.value.split(/;|, /).flatMap((part) => part.trim() || [])
  const codes = spellings.filter((one) => !before.includes(one) && readTypedNumber(one).length)
  const missing = spellings.filter((one) => !codes.includes(one))
  if (missing.join(';') !== before.join(';')) await reread({ ...props.options, missing })
  for (const typed of codes) {
    const found = []
    for (const value of readTypedNumber(typed)) {
      const columns = await work.perform((watch) => call('data.findCode', value, watch), { blocking: true })
      if (columns) found.push({ typed, value, columns })
    }
    const held = found.filter(({ columns }) => columns.length)
    questions.value = [...questions.value, ...(held.length ? held : found.slice(0, 1))]
  }
}

function answer(where?: 'ticked' | 'everywhere'): void {
  const [{ typed, value }, ...rest] = questions.value
  const step: PreparationStep = { kind: 'blank-code', value, columns: [...ticked.value] }
  questions.value = rest
  if (where === 'ticked') void addStep(step)
  if (where === 'everywhere') void reread({ ...props.options, missing: [...(props.options.missing ?? []), typed] })
}
</script>

<template>
  <div class="field">
    <label class="field">
      <span class="heading">{{ t('read.missing') }}</span>
      <input v-model="text" :placeholder="t('read.missingHint')" @change="submit" />
    </label>
    <p v-for="(step, at) in steps" :key="at" class="muted small">{{ describeStep(step) }}</p>
    <AppDialog
      v-if="asked"
      :title="t('code.question', { code: formatExact(asked.value) })"
      :detail="t(asked.columns.length ? 'code.detail' : 'code.nowhere')"
      @dismiss="answer()"
    >
      <label v-for="{ name, count, standsApart } in asked.columns.slice(0, shown)" :key="name" class="row">
        <input v-model="ticked" type="checkbox" :value="name" />
        <span class="fill">{{ name }}</span>
        <span class="muted number">{{ t(standsApart ? 'code.apart' : 'code.among', { count }) }}</span>
      </label>
      <AppButton v-if="asked.columns.length > shown" small data-repeats @click="shown *= 3">
        {{ t('rename.more', { count: asked.columns.length - shown }) }}
      </AppButton>
      <template #buttons>
        <AppButton :disabled="work.blocked" @click="answer('everywhere')">{{ t('code.everywhere') }}</AppButton>
        <span class="fill" />
        <AppButton @click="answer()">{{ t('dialog.cancel') }}</AppButton>
        <AppButton
          v-if="asked.columns.length"
          kind="main"
          :disabled="work.blocked || !ticked.length"
          @click="answer('ticked')"
        >
          {{ t('code.ticked', { count: ticked.length }) }}
        </AppButton>
      </template>
    </AppDialog>
  </div>
</template>
