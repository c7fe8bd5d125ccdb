/**
 * Makes `Date` run ahead of the real clock by what `offsetMs` gives. Timers are left alone.
 * It also travels as its own source text, into pages, so it may use only its argument and the globals.
 * @param {() => number} offsetMs
 */
module.exports = function shiftDate(offsetMs) {
  const RealDate = Date;
  const realNow = RealDate.now;
  const now = () => realNow() + offsetMs();
  /** @type {DateConstructor} */
  const ShiftedDate = new Proxy(RealDate, {
    construct: (target, args, kind) =>
      Reflect.construct(target, args.length > 0 ? args : [now()], kind === ShiftedDate ? target : kind),
    apply: () => new RealDate(now()).toString(),
  });
  RealDate.now = now;
  RealDate.prototype.constructor = ShiftedDate;
  globalThis.Date = ShiftedDate;

  const formats = Intl.DateTimeFormat.prototype;
  const [formatOf, formatToParts] = [Object.getOwnPropertyDescriptor(formats, "format")?.get, formats.formatToParts];
  Object.defineProperty(formats, "format", {
    get() {
      const format = formatOf?.call(this);
      return (date = now()) => format(date);
    },
  });
  formats.formatToParts = function (date = now()) {
    return formatToParts.call(this, date);
  };

  const { Now, Instant } = Reflect.get(globalThis, "Temporal") ?? {};
  if (!Now) return;
  const zoned = (zone = Now.timeZoneId()) => Instant.fromEpochMilliseconds(now()).toZonedDateTimeISO(zone);
  Object.assign(Now, {
    instant: () => zoned().toInstant(),
    zonedDateTimeISO: zoned,
    plainDateTimeISO: (zone = Now.timeZoneId()) => zoned(zone).toPlainDateTime(),
    plainDateISO: (zone = Now.timeZoneId()) => zoned(zone).toPlainDate(),
    plainTimeISO: (zone = Now.timeZoneId()) => zoned(zone).toPlainTime(),
  });
};
