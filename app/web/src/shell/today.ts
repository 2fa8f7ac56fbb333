import { useEffect, useState } from 'preact/hooks';

/** The local date, as "2026-12-26". */
export function today(): string {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}

/** It asks often, since one timer set for midnight is fooled by sleep and by a change of zone. */
export function useToday(): string {
  const [date, setDate] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDate(today()), 1000);
    return () => clearInterval(timer);
  }, []);
  return date;
}

/** "Saturday 26 December". */
export function dayInWords(date: string): string {
  const format = { weekday: 'long', day: 'numeric', month: 'long' } as const;
  return new Date(`${date}T12:00`).toLocaleDateString('en-GB', format);
}

/** "26 Dec 2026, 14:05:09", from milliseconds since 1970. */
export function timeInWords(time: number): string {
  return new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'medium' });
}
