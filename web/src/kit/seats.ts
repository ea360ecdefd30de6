// What the seats are called and coloured. Never "you": at one screen the reader changes, and a log stays.
import { PINK, SKY, VERMILION, YELLOW } from './palette';

const SEAT_COLORS = [SKY, VERMILION, YELLOW, PINK];

export function seatName(seat: number): string {
  return `Player ${String(seat + 1)}`;
}

export function seatColor(seat: number): string {
  return SEAT_COLORS[seat] ?? SKY;
}
