// Tells the site this browser's time zone. An account that has none yet takes it.
try {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (zone) document.cookie = `time_zone=${zone}; path=/; samesite=lax`;
} catch {
  // Cookies are switched off: deadlines show in the campaign's zone.
}
