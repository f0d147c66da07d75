import type { Page } from '@playwright/test'

/**
 * What is wrong with the text in sight, in the top dialog if there is one: it leaves its box or the window, is cut
 * without an ellipsis, or lies over other text. What has only been scrolled away is fine.
 */
export function layoutFaults(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const SLACK = 2
    const root = [...document.querySelectorAll('[role="dialog"]')].at(-1) ?? document.querySelector('.app')
    const faults = new Set<string>()
    const lines = []
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT)
    while (walker.nextNode()) {
      const { parentElement: parent, textContent } = walker.currentNode
      const text = textContent.trim().slice(0, 60)
      if (
        !text ||
        !parent.checkVisibility({ visibilityProperty: true }) ||
        parent.closest('.unseen, select, [role="grid"]')
      )
        continue
      const range = new Range()
      range.selectNode(walker.currentNode)
      for (let { left, right, top, bottom } of range.getClientRects()) {
        let isPinned = false
        for (let box = parent; box && left < right && top < bottom; box = box.parentElement) {
          const [style, edge] = [getComputedStyle(box), box.getBoundingClientRect()]
          const isBox = style.overflowX !== 'visible' || box.matches('.card, .banner, .floating, button, td, th')
          isPinned ||= style.position === 'sticky'
          if (!isBox || style.display === 'inline') continue
          const isWide = left < edge.left - SLACK || right > edge.right + SLACK
          const isTall = top < edge.top - 2 * SLACK || bottom > edge.bottom + 2 * SLACK
          const isMarked = style.textOverflow === 'ellipsis' || style.webkitLineClamp !== 'none'
          if (isWide && !isMarked) faults.add(`too wide: ${text}`)
          if (isTall && !isMarked && style.overflowY !== 'auto') faults.add(`too tall: ${text}`)
          ;[left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)]
          ;[top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)]
          if (style.position === 'fixed') break
        }
        if (left < right && top < bottom && !isPinned) lines.push({ text, parent, left, right, top, bottom })
      }
    }
    for (const [at, a] of lines.entries()) {
      if (a.right > innerWidth || a.bottom > innerHeight) faults.add(`off the window: ${a.text}`)
      for (const b of lines.slice(0, at)) {
        const [across, down] = [
          Math.min(a.right, b.right) - Math.max(a.left, b.left),
          Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
        ]
        if (a.parent !== b.parent && across > SLACK && down > 3 * SLACK)
          faults.add(`over one another: ${a.text} / ${b.text}`)
      }
    }
    const step = document.querySelector('.step')
    if (step && step.scrollHeight > step.clientHeight) faults.add('the step scrolls')
    return [...faults]
  })
}
