<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core'
import { computed } from 'vue'
import type { Notice } from '@shared/notice'
import { inOrder, toneOf } from '@shared/notice-tone'
import { t } from '@shared/wording'
import NoticeBanner from './NoticeBanner.vue'
import NoticeMenu from './NoticeMenu.vue'
import type { NoticeAction } from './notices'

/** Shows every warning, or else the first note; a low window, only the worst. The others are one click away. */
const props = defineProps<{ notices: readonly Notice[]; actions?: (notice: Notice) => NoticeAction[] }>()
const ordered = computed(() => inOrder(props.notices))
const isLow = useMediaQuery('(height < 740px)')
const count = computed(() => (!isLow.value && ordered.value.filter((one) => toneOf(one) === 'warning').length) || 1)
</script>

<template>
  <NoticeBanner v-for="(notice, at) in ordered.slice(0, count)" :key="at" :notice="notice" :actions="actions?.(notice)">
    <NoticeMenu v-if="at === count - 1" :notices="ordered.slice(count)" :actions="actions">{{
      t('notices.more', { count: ordered.length - count })
    }}</NoticeMenu>
  </NoticeBanner>
</template>
