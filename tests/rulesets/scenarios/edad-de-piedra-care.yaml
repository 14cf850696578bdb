format: 1
title: Shaking off a stun takes 15
system: edad_de_piedra
otherwise: {initiative: 5}
characters:
  hunter: {side: tribe, endurance: 8, states: [stunned]}
steps:
  - begin: {}
  - round: &shake {hunter: {do: recover}}
    dice: {hunter.recover: [5, 6, 7]}
    expect: {hunter: {states: [stunned], events: [initiative, stays_stunned]}}
  - round: *shake
    dice: {hunter.recover: [6, 7, 8]}
    expect: {hunter: {states: [], events: [initiative, recovers]}}
---
format: 1
title: Staunching takes 15, on oneself or on someone in reach who bleeds
system: edad_de_piedra
otherwise: {initiative: 5}
characters:
  healer: {side: tribe, res: 10, skills: {healing: 5}}
  hunter: {side: tribe, at: 2, res: -1, memory: {abandoned: true}}
  scout: {side: tribe, at: 3, res: 10}
steps:
  - begin: {}
  - round: {healer: {do: staunch, target: scout}}
    expect: {healer: {events: [initiative, cannot_act, bleeds]}}
  - round: &own {healer: {do: staunch}}
    dice: {healer.staunch: [3, 4, 5]}
    expect: {healer: {res: 8, events: [initiative, fails_to_staunch_own, bleeds]}}
  - round: *own
    dice: {healer.staunch: [4, 5, 6]}
    expect: {healer: {res: 8, events: [initiative, staunches_own]}}
  - round: *own
    expect: {healer: {events: [initiative, cannot_act]}}
  - round: &other {healer: {do: staunch, target: hunter}}
    dice: {healer.staunch: [3, 4, 5], hunter.coma: [1, 2, 3], hunter.attribute: [1]}
    expect: {healer: {events: [initiative, fails_to_staunch]}, hunter: {res: -11}}
  - round: *other
    dice: {healer.staunch: [4, 5, 6]}
    expect: {healer: {events: [initiative, staunches]}, hunter: {res: -11}}
  - end: {unaided: [hunter]}
  - pass: {days: 1}
    expect: {hunter: {res: -9}}
