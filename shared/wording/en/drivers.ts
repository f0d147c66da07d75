import { S } from './agreement'

export const drivers = {
  'driver.flat': 'Hardly changes where most rows lie.',
  'driver.against': '{to} goes with {size} {direction, select, down {less} other {more}} than {from}.',
  'driver.straight':
    '{direction, select, down {Falls} other {Rises}} by {exact, select, true {} other {about }}{size} each time {column} grows by {step}.',
  'driver.steady': '{direction, select, down {Falls} other {Rises}} by {size} as {column} goes from {from} to {to}.',
  'driver.early':
    '{direction, select, down {Falls} other {Rises}} by {size} as {column} goes from {from} to {to}, then levels off.',
  'driver.late':
    'Changes little at first, then {direction, select, down {falls} other {rises}} by {size} as {column} goes from {from} to {to}.',
  'driver.middle':
    '{direction, select, down {Falls} other {Rises}} by {size} as {column} goes from {from} to {to}; changes little elsewhere.',
  'driver.turn':
    '{direction, select, down {Lowest near {to}, where it is {size} less than at {from}, and {back} less} other {Highest near {to}, where it is {size} more than at {from}, and {back} more}} than at {end}.',
  'driver.jump': 'It {direction, select, down {drops} other {jumps}} by {size} at {at}.',
  'driver.unnamed': 'this column',
  'driver.unnamed.first': 'the first column',
  'driver.unnamed.target': 'of the target',
  'driver.chance': 'chance that {target} is {positive}',
  'driver.wavy': 'Goes up and down: highest near {to}, which is {size} more than near {from}.',
  'driver.blank': 'A blank goes with {size} {direction, select, down {less} other {more}} than average.',
  'driver.pair':
    '{named, select, true {Where {column} is} other {For}} {value}: {direction, select, down {falls} other {rises}} by {size} as {along} goes from {from} to {to}.',
  'driver.pair.other':
    '{named, select, true {Where it is} other {For}} {value}: {way, select, flat {hardly changes} unclear {no clear change} down {falls by {size}} other {rises by {size}}}.',
  'driver.pair.twins':
    'These two nearly always move together, so this only adjusts their own effects. Read them as one.',
  'driver.pair.name': '{a}, with {b}',
  'driver.quoted': '“{level}”',
  'driver.year': 'a year',
  'driver.days': '{count, plural, one {a day} other {# days}}',
  'driver.points': '{size} {count, plural, one {point} other {points}}',

  'driver.caption': 'How {target} differs from its average,',
  'driver.caption.points': 'How {target} differs from its average, in percentage points,',
  'driver.caption.log': 'How {target} differs from its usual level, in per cent,',
  'driver.caption.logit':
    'How the chance that {target} is {positive} differs from its usual {rate}, in percentage points,',
  'driver.caption.fixed': 'with the other columns held fixed.',
  'driver.caption.averaged': 'with the other columns as they are.',
  'driver.caption.cause': 'None shows a cause.',
  'driver.key':
    'All charts share one scale. Grey bars show where the rows lie. A shaded band or a thin line, where there is one, holds the true effect about 9 times in 10. Columns that overlap are one effect, and each shows its part.',
  'driver.key.open': 'How to read',
  'driver.view': 'Effects as',
  'driver.key.share': 'The figure beside a name is its share of all effects.',
  'driver.reading': '{effect} ({low} to {high})',
  'driver.rows': '{share} of the rows',
  'driver.rows.heading': 'Rows',
  'driver.levels.some': 'The {shown, number} of {count, number} levels that matter most',
  'driver.effect': 'Effect',
  'driver.axis': 'Effect on {target}',
  'driver.axis.points': 'Effect on {target}, in percentage points',
  'driver.band.low': '90% band from',
  'driver.band.high': '90% band to',
  'driver.share': 'Share',
  'driver.share.term': 'Its share of all the effects in this model, by how much each varies over your rows.',
  'driver.more': 'Show {count, number} more',
  'driver.more.slight': 'Show {count, plural, one {# slight effect} other {# slight effects}}',
  'driver.weaker': '{count, plural, one {# weaker effect is} other {# weaker effects are}} not shown.',
  'driver.idle': 'Not used by this model:',
  'driver.noMatch': 'No column has that name.',
  'driver.title': 'The effects in {model}',
  'drivers.view.charts': 'Charts',
  'drivers.view.table': 'Table',
  'drivers.view.importance': 'Importance',
  'drivers.smearing': 'A prediction is the exponential of the result, times {factor} to make it an average.',
  'verdict.leaders':
    '{drivers} {count, plural, one {drives} other {drive}} {target}{most, select, true { most} other {}}',
  'verdict.leaders.one': '“{name}” matters most',
  'verdict.leaders.faint': '{drivers} {count, plural, one {tells} other {tell}} a little about {target}',

  'verdict.drivers': `{finding}; {model} predict${S} {named, select, true {it } other {}}{miss}`,
  'verdict.drivers.yesNo': `{finding}; {model} rank${S} a yes above a no {share, number, percent} of the time`,
  'verdict.drivers.yesNo.detail':
    'That is an AUC of {auc}{nested, select, true {, on rows it had not seen} other {}}; a coin manages 50%.',

  'compare.newModels': 'This run was made before Lariat had Curves and Boosted trees, which follow bends.',
  'wish.open': 'What you know about {column}',
  'wish.shape': 'As it grows, {target}',
  'wish.free': 'may rise or fall',
  'wish.rising': 'can only rise',
  'wish.falling': 'can only fall',
  'wish.keep': 'Keep it in the model, however weak',
  'wish.apply': 'Compare again',
  'wish.pairs': 'Pairs',
  'wish.pairs.term': 'Let the effect of one column depend on another.',
  'wish.badge.rising': 'only rises',
  'wish.badge.falling': 'only falls',
  'wish.badge.keep': 'kept in',

  'export.instead': 'Use {model} instead',
  'export.instead.detail': '{model} can be exported, with {gap} {direction, select, down {less} other {more}} error.',

  'standing.reversed': 'Taken alone, it goes the other way: allowing for {via} reverses it.',
  'standing.shared': 'It overlaps with {other}{more, plural, =0 {} one { and # other} other { and # others}}.',
  'standing.marked': '{name}, unproven',
  'standing.unproven': 'Unproven',
  'standing.unproven.term':
    'Beside the other columns, and with so many to choose from, this effect could be chance. The report’s first page does not name it.',
  'standing.note': 'Only columns that stand out from chance are named.',
}
