import { type Message, msg } from '@/lib/shared/messages';
import type { WrittenRules } from './board-link';

export interface Level extends WrittenRules {
  name: Message;
  board: string;
}

/**
 * Links, saves and results know a level by its place in this list, counted from 1. So a level's board must never be
 * changed or moved. `path.ts` has the order in which the levels are offered.
 */
export const LEVELS: Level[] = [
  // Translators: The sign +. Most levels are named after what their lights look like.
  { name: msg('Plus', { context: 'level' }), board: '11111-11011-10001-11011-11111' },
  { name: msg('Hourglass', { context: 'level' }), board: '11111-01110-00100-01110-11111' },
  { name: msg('Two corners', { context: 'level' }), board: '11111-11111-11111-01110-00100' },
  // Translators: The one in a playground.
  { name: msg('Slide', { context: 'level' }), board: '00111-01011-10001-11010-11100' },
  { name: msg('Sunrise', { context: 'level' }), board: '00000-00000-01110-11111-11111' },
  { name: msg('Sparkle', { context: 'level' }), board: '00100-01110-11111-01110-00100' },
  { name: msg('Clover', { context: 'level' }), board: '11011-11011-00100-11011-11011' },
  { name: msg('Sandwich', { context: 'level' }), board: '11111-00000-10001-00000-11111' },
  { name: msg('Fangs', { context: 'level' }), board: '11111-11111-10101-10001-00000' },
  { name: msg('Bow tie', { context: 'level' }), board: '00000-11011-11111-11011-00000' },

  { name: msg('Icicle', { context: 'level' }), board: '11111-11111-10001-00100-00100' },
  { name: msg('Boat', { context: 'level' }), board: '00000-00000-11111-11111-01110' },
  { name: msg('Pebble', { context: 'level' }), board: '01110-11111-11111-11111-01110' },
  // Translators: The one that points north.
  { name: msg('Compass', { context: 'level' }), board: '11011-10001-00100-10001-11011' },
  { name: msg('Porthole', { context: 'level' }), board: '01110-10001-10001-10001-01110' },
  { name: msg('Goalposts', { context: 'level' }), board: '10001-10001-11111-10001-10001' },
  { name: msg('Skyline', { context: 'level' }), board: '00000-00000-10101-11111-11111' },
  // Translators: The signs [ and ].
  { name: msg('Brackets', { context: 'level' }), board: '11011-10001-10001-10001-11011' },
  { name: msg('Picture frame', { context: 'level' }), board: '11111-10001-10001-10001-11111' },
  { name: msg('Camera', { context: 'level' }), board: '11111-10001-00100-10001-11111' },

  { name: msg('Tiny star', { context: 'level' }), board: '010-111-010' },
  { name: msg('Four pegs', { context: 'level' }), board: '1001-0000-0000-1001' },
  { name: msg('Bookends', { context: 'level' }), board: '11011-01010-11011' },
  { name: msg('Shop front', { context: 'level' }), board: '111111-111111-000000-100001' },
  { name: msg('Cushion', { context: 'level' }), board: '100001-011110-011110-011110-011110-100001' },
  { name: msg('Two hills', { context: 'level' }), board: '11111-01110-00000-00000-00000-01110-11111' },
  { name: msg('Crossroads', { context: 'level' }), board: '110011-110011-000000-000000-110011-110011' },
  { name: msg('Doughnut', { context: 'level' }), board: '0000000-0111110-0111110-0110110-0111110-0111110-0000000' },
  {
    name: msg('North star', { context: 'level' }),
    board: '00011000-00011000-00111100-11111111-11111111-00111100-00011000-00011000',
  },
  {
    name: msg('Sunflower', { context: 'level' }),
    board: '000111000-000111000-001111100-111101111-111000111-111101111-001111100-000111000-000111000',
  },

  // Translators: A press leaves by one edge and comes back at the other.
  { name: msg('Round the back', { context: 'level' }), board: '10001-11011-11111-11111-11011', wrap: true },
  { name: msg('Bottle', { context: 'level' }), board: '10001-11011-11011-10001-11111', wrap: true },
  { name: msg('Target', { context: 'level' }), board: '10101-00100-11111-00100-10101', wrap: true },
  { name: msg('Railway', { context: 'level' }), board: '10001-10001-10001-10001-10001', wrap: true },
  { name: msg('Lampshade', { context: 'level' }), board: '1111-0110-0000-0000', wrap: true },
  // Translators: The sign =.
  { name: msg('Equals', { context: 'level' }), board: '11111-11111-00000-11111-11111', wrap: true },
  { name: msg('Frog', { context: 'level' }), board: '110011-111111-011110-011110-111111-110011', wrap: true },
  {
    name: msg('Robot', { context: 'level' }),
    board: '1011101-0011100-1100011-1100011-1100011-0011100-1011101',
    wrap: true,
  },
  {
    name: msg('Sun', { context: 'level' }),
    board: '0001000-0111110-0111110-1111111-0111110-0111110-0001000',
    wrap: true,
  },
  {
    name: msg('Cog', { context: 'level' }),
    board: '00100100-00111100-11111111-01111110-01111110-11111111-00111100-00100100',
    wrap: true,
  },

  { name: msg('Night light', { context: 'level' }), board: '22222-22122-21112-22122-22222', states: 3 },
  { name: msg('Dice', { context: 'level' }), board: '202-000-202', states: 3 },
  { name: msg('Lantern', { context: 'level' }), board: '1111-1221-1221-1111', states: 3 },
  { name: msg('Eclipse', { context: 'level' }), board: '22122-20002-10001-20002-22122', states: 3 },
  { name: msg('Rain cloud', { context: 'level' }), board: '22222-22222-02220-00000-00000', states: 3 },
  { name: msg('Firefly', { context: 'level' }), board: '00200-02220-22222-02220-00200', states: 3 },
  { name: msg('Candle', { context: 'level' }), board: '00200-00200-00000-22122-22122', states: 3 },
  { name: msg('Curtains', { context: 'level' }), board: '212212-211112-211112-211112-211112-212212', states: 3 },
  { name: msg('Window', { context: 'level' }), board: '00000-02220-02120-02220-00000', states: 3 },
  {
    name: msg('Lone star', { context: 'level' }),
    board: '2200022-2200022-0000000-0001000-0000000-2200022-2200022',
    states: 3,
  },

  { name: msg('Stained glass', { context: 'level' }), board: '11211-21212-21112-21212-11211', wrap: true, states: 3 },
  {
    name: msg('Sunset', { context: 'level' }),
    board: '111111-111111-222222-222222-111111-111111',
    wrap: true,
    states: 3,
  },
  {
    name: msg('Full moon', { context: 'level' }),
    board: '1102011-1122211-0222220-2222222-0222220-1122211-1102011',
    wrap: true,
    states: 3,
  },
  { name: msg('Ice cube', { context: 'level' }), board: '0000000-0111110-0111110-0111110-0111110-0111110-0000000' },
  {
    name: msg('Tunnel', { context: 'level' }),
    board: '1111111-1111111-1100011-1100011-1100011-1111111-1111111',
    wrap: true,
  },
  {
    name: msg('Four winds', { context: 'level' }),
    board: '11100111-11100111-11000011-00000000-00000000-11000011-11100111-11100111',
  },
  {
    name: msg('Black hole', { context: 'level' }),
    board: '111111111-111111111-110000011-110000011-110000011-110000011-110000011-111111111-111111111',
  },
  {
    name: msg('Treasure', { context: 'level' }),
    board: '0000000-0222220-0221220-0211120-0221220-0222220-0000000',
    states: 3,
  },
  {
    name: msg('Galaxy', { context: 'level' }),
    board: '111000111-111101111-111000111-010000010-000000000-010000010-111000111-111101111-111000111',
    wrap: true,
  },
  {
    name: msg('Supernova', { context: 'level' }),
    board: '000111000-000202000-002222200-122222221-102222201-122222221-002222200-000202000-000111000',
    wrap: true,
    states: 3,
  },

  // Translators: The one on a coat.
  { name: msg('Button', { context: 'level' }), board: 'h111h-11011-10001-11011-h111h' },
  { name: msg('Keyhole', { context: 'level' }), board: '11111-01110-00h00-01110-11111' },
  { name: msg('Heart', { context: 'level' }), board: 'h11h11h-1100011-1100011-h00100h-hh010hh-hhh1hhh' },
  { name: msg('Bridge', { context: 'level' }), board: '00h00-10h01-11111-11111-10h01-00h00' },
  { name: msg('Life belt', { context: 'level' }), board: 'h0000h-101101-11hh11-11hh11-101101-h0000h' },
  { name: msg('Tree', { context: 'level' }), board: 'hhh0hhh-hh111hh-h10101h-hh010hh-h11011h-1110111-hh000hh' },
  { name: msg('First aid', { context: 'level' }), board: 'hh000hh-hh101hh-0110110-0000000-0110110-hh101hh-hh000hh' },
  { name: msg('Horseshoe', { context: 'level' }), board: 'hh101hh-h00000h-000h000-10hhh01-1001001-1101011-11hhh11' },
  { name: msg('Smile', { context: 'level' }), board: 'h01110h-0000000-10h0h01-1111111-1h000h1-00hhh00-h01110h' },
  {
    name: msg('Big heart', { context: 'level' }),
    board: 'h000h000h-100111001-100111001-011111110-h1111111h-hh11111hh-hhh101hhh-hhhh0hhhh',
  },

  // Translators: An X stands for a kiss in an English letter.
  { name: msg('Kiss', { context: 'level' }), board: 'diagonal-11111-10101-11011-10101-11111' },
  { name: msg('Beetle', { context: 'level' }), board: 'diagonal-11011-10101-10101-11011-10101' },
  { name: msg('Flowerpot', { context: 'level' }), board: 'diagonal-10101-10001-10001-10101-11111' },
  { name: msg('Spider', { context: 'level' }), board: 'diagonal-10101-11011-10101-10101-01110' },
  {
    name: msg('Butterfly', { context: 'level' }),
    board: 'diagonal-11hhh11-101h101-0111110-h00100h-1110111-110h011-11hhh11',
  },
  {
    name: msg('Three boxes', { context: 'level' }),
    board: 'king-1100011-1100011-1100011-1111111-0011100-0011100-0011100',
  },
  { name: msg('Last light', { context: 'level' }), board: 'king-00000-00000-00100-00000-00000' },
  { name: msg('Crown', { context: 'level' }), board: 'king-1hh1hh1-0h010h0-0001000-1101011-0011100-h01110h' },
  {
    name: msg('Fountain', { context: 'level' }),
    board: 'king-1100011-1010101-1001001-1001001-0001000-0001000-0001000',
  },
  // Translators: The ball that a king holds.
  { name: msg('Orb', { context: 'level' }), board: 'king-hh101hh-h01010h-0101010-0011100-0011100-h10001h-hh000hh' },

  { name: msg('First jump', { context: 'level' }), board: 'knight-10101-01110-11011-01110-10101' },
  { name: msg('Necklace', { context: 'level' }), board: 'knight-10101-00100-01010-01010-00100' },
  // Translators: Where horses live.
  { name: msg('Stable', { context: 'level' }), board: 'knight-100001-001100-110011-001100-100001-111111' },
  { name: msg('Signpost', { context: 'level' }), board: 'knight-00100-00000-11011-00000-00100' },
  {
    name: msg('Shield', { context: 'level' }),
    board: 'knight-1001001-1000001-1110111-1000001-h00100h-h10101h-hh111hh',
  },
  { name: msg('Daisy', { context: 'level' }), board: 'knight-110011-101101-011110-011110-101101-110011' },
  {
    name: msg('Saddle', { context: 'level' }),
    board: 'knight-1100011-1101011-1000001-1000001-1101011-1100011-1011101',
  },
  {
    name: msg('Castle', { context: 'level' }),
    board: 'knight-00h1h00-1100011-0001000-1101011-0101010-110h011-010h010',
  },
  { name: msg('Wheel', { context: 'level' }), board: 'knight-hh111hh-h00000h-0101010-1100011-0101010-h00000h-hh111hh' },
  {
    name: msg('Statue', { context: 'level' }),
    board: 'knight-0001000-0101010-1001001-0001000-0011100-0111110-1101011',
  },

  { name: msg('Owl', { context: 'level' }), board: '0hhhhh0-0011100-0h111h0-0001000-0111110-h11111h-hh1h1hh' },
  { name: msg('Bell', { context: 'level' }), board: 'hhh0hhh-hh000hh-h00000h-h11111h-h11111h-0011100-hhh1hhh' },
  { name: msg('Skull', { context: 'level' }), board: 'h00000h-1000001-1h000h1-100h001-h00100h-h10001h-h1h0h1h' },
  { name: msg('Mask', { context: 'level' }), board: '11hhhhh11-000000000-00h000h00-111111111-h111h111h-hh1hhh1hh' },
  {
    name: msg('Rocket', { context: 'level' }),
    board: 'hhh1hhh-hh111hh-h11111h-h01h10h-h00000h-h00000h-1000001-00h0h00',
  },
  { name: msg('Gem', { context: 'level' }), board: 'diagonal-h00000h-1100011-1110111-h11011h-hh111hh-hhh0hhh' },
  {
    name: msg('Eye', { context: 'level' }),
    board: 'diagonal-hhh111hhh-h1111111h-0111h1110-0001h1000-h0011100h-hhh111hhh',
  },
  {
    name: msg('Balloon', { context: 'level' }),
    board: 'diagonal-hh010hh-h00100h-0001000-1111111-1111111-h11011h-hh111hh-hh111hh',
  },
  {
    name: msg('Spaceship', { context: 'level' }),
    board: 'diagonal-hhh111hhh-hh11111hh-h1111111h-110111011-000111000-h00hhh00h',
  },
  {
    name: msg('Tower', { context: 'level' }),
    board: 'diagonal-0h0h0h0-1101011-1111111-h11111h-h11111h-h11111h-h00h00h-000h000',
  },

  { name: msg('Tiara', { context: 'level' }), board: 'king-0hh1hh0-00h1h00-0000000-0001000-1111111-1111111' },
  {
    name: msg('Parasol', { context: 'level' }),
    board: 'king-hhh000hhh-h1100011h-111101111-111101111-hhhh0hhhh-hhhh0hhhh-hhh000hhh',
  },
  // Translators: The chess piece.
  { name: msg('Rook', { context: 'level' }), board: 'king-1h1h1h1-1000001-h10001h-h10001h-h10001h-0000000-0000000' },
  { name: msg('Vase', { context: 'level' }), board: 'king-h11111h-hh111hh-h00000h-0000000-1000001-1111111-h11111h' },
  { name: msg('Goblet', { context: 'level' }), board: 'king-0011100-0001000-0011100-h01110h-hh111hh-hh111hh-h11111h' },
  {
    name: msg('Helmet', { context: 'level' }),
    board: 'knight-hh000hh-h00100h-0011100-0111110-h11111h-hh111hh-h01110h',
  },
  {
    name: msg('Coat of arms', { context: 'level' }),
    board: 'knight-1111111-1111111-1111111-1001001-h00000h-hh000hh-hhh1hhh',
  },
  {
    name: msg('Ribbon', { context: 'level' }),
    board: 'knight-11hhhhh11-1101h1011-110010011-000000000-1000h0001-10hhhhh01',
  },
  { name: msg('Palace', { context: 'level' }), board: 'knight-0hh1hh0-1h111h1-1111111-0111110-000h000-000h000' },
  {
    name: msg('Tapestry', { context: 'level' }),
    board: 'knight-1111111-1111111-0111110-0111110-0011100-0001000-0011100',
  },

  // Translators: A cell of a honeycomb.
  { name: msg('First cell', { context: 'level' }), board: 'hex-111-1001-10001-1001-111' },
  { name: msg('Bee', { context: 'level' }), board: 'hex-010-0000-11111-1001-000' },
  { name: msg('Clouds', { context: 'level' }), board: 'hex-111-1001-10001-0000-101' },
  { name: msg('Acorn', { context: 'level' }), board: 'hex-0110-00100-001100-0011100-001100-01110-1111' },
  { name: msg('Queen bee', { context: 'level' }), board: 'hex-1111-11111-001100-000h000-001100-01110-1001' },
  { name: msg('Thimble', { context: 'level' }), board: 'hex-11111-011110-0011100-001100-01010' },
  { name: msg('Honey pot', { context: 'level' }), board: 'hex-000-2002-22222-0000-010', states: 3 },
  { name: msg('Moth', { context: 'level' }), board: 'hex-1111-01110-111111-0001000-000000-10001-1001' },
  {
    name: msg('Two eyes', { context: 'level' }),
    board: 'hex-11111-011110-0011100-10000h01-000010000-10h00001-0011100-011110-11111',
  },
  {
    name: msg('Beehive', { context: 'level' }),
    board: 'hex-11111-111111-0011100-00011000-100111001-00111100-0111110-011110-01110',
  },

  { name: msg('First dial', { context: 'level' }), board: '323-222-323', states: 4 },
  { name: msg('Goal mouth', { context: 'level' }), board: '131-131-333', states: 4 },
  { name: msg('Hilltop', { context: 'level' }), board: '0000-0330-3333-3333', states: 4 },
  { name: msg('Clockwork', { context: 'level' }), board: 'king-1133-1133-3311-3311', states: 4 },
  { name: msg('Valley', { context: 'level' }), board: '44444-44444-14441-11311-13331', states: 5 },
  { name: msg('Weather vane', { context: 'level' }), board: 'hex-333-2332-00300-0000-020', states: 4 },
  { name: msg('Archway', { context: 'level' }), board: '5555-5555-3223-0330', states: 6 },
  {
    // Translators: The code of a safe.
    name: msg('Combination', { context: 'level' }),
    board: 'king-100001-100001-333333-333333-223322-223322',
    states: 4,
  },
  // Translators: The pattern of a chess board.
  { name: msg('Chequers', { context: 'level' }), board: 'diagonal-35153-51515-35153-51515-35153', states: 6 },
  {
    name: msg('Grandfather clock', { context: 'level' }),
    board: 'hex-5555-55555-555555-4223224-101101-55355-2332',
    states: 6,
  },

  {
    name: msg('First wire', { context: 'level' }),
    board: 'wired-111-100-101',
    wires: '1.2.4-2.3.5-3.6-4.5.7-5.6.8-6.9-7.8-8.9-9',
  },
  {
    name: msg('Mirror', { context: 'level' }),
    board: 'wired-0000-0011-1111-0110',
    wires:
      '1.4.5-2.3.6-2.3.7-1.4.8-5.8.9-6.7.10-6.7.11-5.8.12-9.12.13-10.11.14-10.11.15-9.12.16-13.16-14.15-14.15-13.16',
  },
  { name: msg('Three cubes', { context: 'level' }), board: 'wired-003', states: 4, wires: '1.2-1.2.3-2.3' },
  {
    name: msg('Switchboard', { context: 'level' }),
    board: 'wired-00011-00000-10001-11111',
    wires: '0-0-0-0-0-0-0-0-0-0-0-0-0-0-0-1.3.7.13-2.7.12.14-6.7.8.9.10-4.9.11.14-5.9.13.15',
  },
  {
    name: msg('Weave', { context: 'level' }),
    board: 'wired-0000-0110-1111-1111',
    wires: '1.5-1.2.3-3.7-3.4-5.6-2.6.10-6.7.8-4.8.12-5.9.13-9.10.11-7.11.15-11.12-13.14-10.14-14.15.16-12.16',
  },
  {
    // Translators: Of rain.
    name: msg('Showers', { context: 'level' }),
    board: 'wired-11111-10101-00000-10001-01010',
    wires:
      '1.6.7-2.6.7.8-3.7.8.9-4.8.9.10-5.9.10-6.11.12-7.11.12.13-8.12.13.14-9.13.14.15-10.14.15-11.16.17-12.16.17.18-13.17.18.19-14.18.19.20-15.19.20-16.21.22-17.21.22.23-18.22.23.24-19.23.24.25-20.24.25-21-22-23-24-25',
  },
  {
    name: msg('Five cubes', { context: 'level' }),
    board: 'wired-11133',
    states: 4,
    wires: '1.3-1.2.4-2.3.5-1.4-3.4.5',
  },
  {
    // Translators: A press does not change its own light.
    name: msg('Hollow', { context: 'level' }),
    board: 'wired-11011-11011-00000-00000-10101',
    wires:
      '2.6-1.3.7-2.4.8-3.5.9-4.10-1.7.11-2.6.8.12-3.7.9.13-4.8.10.14-5.9.15-6.12.16-7.11.13.17-8.12.14.18-9.13.15.19-10.14.20-11.17.21-12.16.18.22-13.17.19.23-14.18.20.24-15.19.25-16.22-17.21.23-18.22.24-19.23.25-20.24',
  },
  {
    name: msg('Roundabout', { context: 'level' }),
    board: 'wired-2111-1121-2221-2211',
    states: 3,
    wires: '1.2.4-2.3.8-3.4.12-4.16-3.5.6-6.7-7.8.11-8.15-2.9.10-6.10.11-10.11.12-12.14-1.13.14-5.14.15-9.15.16-13.16',
  },
  {
    name: msg('Tangle', { context: 'level' }),
    board: 'wired-111111-011101-001001-000001-000001-001010',
    wires:
      '1.2.7-2.3.8-3.9.10-3.4.9.11-5.11-6.11.12-1.7-8.14-2.3.8.9.14.15.16-4.9.10.16-5.6.10.11.17.18-11.12.18-13.19-7.9.13.14.19-10.15.16.20.22-11.15.16.17.21.23-12.17.22-12.18.23-19.20.25.26-13.20-14.15.21.22.28-21.22.27.28-17.23.30-17.24.29-19.25.26.31-21.25.26.31.33-20.21.22.27.32.33-21.28.29-22.23.28.29.30.34-30.36-25.26.31-25.32-26.33-34-29.35-29.36',
  },
];
