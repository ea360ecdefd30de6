// What the seats are called and coloured. Never "you": at one screen the reader changes, and a log stays.
import { SKY, VERMILION } from './palette';

export function seatName(seat: number): string {
  return `Player ${String(seat + 1)}`;
}

export function seatColor(seat: number): string {
  return seat ? VERMILION : SKY;
}
