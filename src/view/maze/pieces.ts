import { Figure } from '../Figure.ts';

const { circle } = Figure;

/** The artwork of MazeRunner. */
export const PIECES = {
  gold: new Figure([
    [circle(50, 53, 29), { fill: '#b87a14' }],
    [circle(50, 49, 29), { fill: '#ffc93f' }],
    [circle(50, 49, 21), { stroke: '#d9981c', width: 3 }],
    [
      'M50 34l4.6 9.8 10.6 1.3-7.8 7.3 2 10.6L50 57.8 40.6 63l2-10.6-7.8-7.3 10.6-1.3z',
      { fill: '#fff3c4' },
    ],
  ]),
  apple: new Figure([
    ['M50 34q-1-10 4-17', { stroke: '#a9763f', width: 4.5 }],
    ['M55 27q5-14 21-11-4 15-21 11z', { fill: '#66df90' }],
    [
      'M50 35C36 25 19 35 21 55 23 73 37 87 50 81 63 87 77 73 79 55 81 35 64 25 50 35z',
      { fill: '#f2545b' },
    ],
    ['M32 52q0-8 7-10', { stroke: '#ffd0d0', width: 4.5 }],
  ]),
  trap: new Figure([
    ['M15 72L26 34 37 72zM37 72L50 18 63 72zM63 72L74 34 85 72z', { fill: '#dfe6f3' }],
    ['M26 34L37 72H26zM50 18L63 72H50zM74 34L85 72H74z', { fill: '#8f9cb8' }],
    ['M15 76H85', { stroke: '#b0577f', width: 10 }],
  ]),
  exit: new Figure([
    ['M20 88V44a30 30 0 0 1 60 0V88z', { fill: '#2c9455' }],
    ['M29 88V45a21 21 0 0 1 42 0V88z', { fill: '#d4ffe2' }],
    ['M50 76V45M39 55L50 44 61 55', { stroke: '#17703d', width: 7 }],
    ['M15 88H85', { stroke: '#66df90', width: 5 }],
  ]),
  entrance: new Figure([
    ['M16 84V66H34V50H51V34H68V18H84V84z', { fill: '#3f4c69' }],
    ['M16 66H34M34 50H51M51 34H68M68 18H84', { stroke: '#8b9ac0', width: 4 }],
  ]),
  wall: new Figure([
    ['M14 60H86V86H14z', { fill: '#323d5a' }],
    ['M14 16H86V64H14z', { fill: '#56658c', stroke: '#8494bd', width: 4 }],
  ]),
  runner: new Figure([
    [circle(50, 50, 44), { fill: '#2472d8', stroke: '#cfe6ff', width: 4 }],
    [circle(60, 25, 8.5), { fill: '#ffffff' }],
    ['M54 39L46 57', { stroke: '#ffffff', width: 11 }],
    [
      'M53 39L39 38 31 47M54 41L63 50 74 47M46 57L59 65 56 79M45 58L38 70 25 69',
      { stroke: '#ffffff', width: 7 },
    ],
  ]),
} as const;
