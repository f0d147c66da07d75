<script setup lang="ts">
import { computed } from 'vue'
import type { Notice } from '@shared/notice'
import { inOrder, toneOf } from '@shared/notice-tone'
import { t } from '@shared/wording'
import NoticeBanner from './NoticeBanner.vue'
import NoticeMenu from './NoticeMenu.vue'
import type { NoticeAction } from './notices'

/** Shows every warning, or else the first note. The other notes are one click away. */
const props = defineProps<{ notices: readonly Notice[]; actions?: (notice: Notice) => NoticeAction[] }>()
const ordered = computed(() => inOrder(props.notices))
const count = computed(() => ordered.value.filter((one) => toneOf(one) === 'warning').length || 1)
</script>

<template>
  <NoticeBanner
    v-for="(notice, at) in ordered.slice(0, count)"
    :key="at"
    :class="{ further: at }"
    :notice="notice"
    :actions="actions?.(notice)"
  >
    <NoticeMenu v-if="at === count - 1" :notices="ordered.slice(count)" :actions="actions">{{
      t('notices.more', { count: ordered.length - count })
    }}</NoticeMenu>
  </NoticeBanner>
</template>

<style scoped>
/* In a low window, each warning after the worst takes one line until it is pointed at. */
@media (height < 740px) {
  .further:not(:hover, :focus-within) :deep(p) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
}
</style>
