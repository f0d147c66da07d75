<script setup lang="ts">
import { computed, nextTick, shallowRef, useId, useTemplateRef, watch } from 'vue'
import type { Column } from '@shared/dataset'
import { completionsAt, type Completion } from '@shared/formula/completion'
import type { Span } from '@shared/formula/tokens'
import { abridged } from '@shared/long-names'
import { t } from '@shared/wording'

const props = defineProps<{ columns: Column[]; wrong?: Span; placeholder: string }>()
const emit = defineEmits<{ submit: [] }>()
const formula = defineModel<string>({ required: true })
const box = useTemplateRef('box')
const id = useId()

/** Null unless the user is typing. */
const caret = shallowRef<number | null>(null)
const offers = computed(() => (caret.value === null ? [] : completionsAt(formula.value, caret.value, props.columns)))
const active = shallowRef(0)
watch(offers, () => (active.value = 0))

async function put({ from, to, text }: Pick<Completion, 'from' | 'to' | 'text'>): Promise<void> {
  formula.value = formula.value.slice(0, from) + text + formula.value.slice(to)
  caret.value = null
  await nextTick()
  box.value?.focus()
  box.value?.setSelectionRange(from + text.length, from + text.length)
}

function onKey(event: KeyboardEvent): void {
  const { length } = offers.value
  const move = { ArrowDown: 1, ArrowUp: length - 1 }[event.key]
  if (event.isComposing) return
  if (length && move !== undefined) active.value = (active.value + move) % length
  else if (length && (event.key === 'Enter' || event.key === 'Tab')) void put(offers.value[active.value])
  else if (length && event.key === 'Escape') caret.value = null
  else if (event.key === 'Enter' && !event.shiftKey) emit('submit')
  else return void (caret.value = null)
  event.preventDefault()
  event.stopPropagation()
}

defineExpose({
  insert: (text: string) => put({ from: box.value?.selectionStart ?? 0, to: box.value?.selectionEnd ?? 0, text }),
})

const labels = computed(() =>
  abridged(
    offers.value.map(({ text }) => text),
    62,
  ),
)
</script>

<template>
  <div class="field">
    <label class="heading" :for="id">{{ t('prepare.formula') }}</label>
    <div class="layers">
      <!-- The same text, unseen, gives the box its height and carries the mark. -->
      <p class="text" aria-hidden="true">
        <template v-if="wrong">
          <span v-text="formula.slice(0, wrong.from)" /><mark v-text="formula.slice(wrong.from, wrong.to) || ' '" />
        </template>
        <span v-text="`${formula.slice(wrong?.to)} `" />
      </p>
      <textarea
        :id="id"
        ref="box"
        v-model="formula"
        class="text"
        spellcheck="false"
        aria-autocomplete="list"
        :placeholder="placeholder"
        :aria-invalid="!!wrong"
        :aria-controls="offers.length ? `${id}-offers` : undefined"
        :aria-activedescendant="offers.length ? `${id}-${active}` : undefined"
        @input="caret = box?.selectionStart ?? null"
        @keydown="onKey"
        @pointerdown="caret = null"
        @blur="caret = null"
      />
      <ul v-if="offers.length" :id="`${id}-offers`" class="floating" role="listbox" :aria-label="t('formula.offers')">
        <li
          v-for="(offer, at) in offers"
          :id="`${id}-${at}`"
          :key="offer.text"
          class="row"
          role="option"
          :aria-selected="at === active"
          @pointerdown.prevent="put(offer)"
        >
          <code class="clipped" :title="offer.text">{{ labels[at] }}</code>
          <span v-if="offer.function" class="muted small clipped fill">{{ t(`function.${offer.function}`) }}</span>
        </li>
      </ul>
    </div>
  </div>
</template>

<style scoped>
.layers {
  position: relative;
}
.text {
  width: 100%;
  min-height: 60px;
  padding: 8px 10px;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius-small);
  font:
    14px/1.5 ui-monospace,
    Consolas,
    monospace;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
p.text,
mark {
  color: transparent;
}
mark {
  border-bottom: 2px solid var(--danger);
  background: var(--danger-soft);
}
textarea {
  position: absolute;
  inset: 0;
  height: 100%;
  overflow: hidden;
  background: none;
  resize: none;
}
ul {
  position: absolute;
  inset: calc(100% + 4px) 0 auto;
  padding: 4px;
}
li {
  padding: 3px 8px;
  border-radius: 4px;
  cursor: pointer;
}
li[aria-selected='true'] {
  background: var(--accent-soft);
}
</style>
