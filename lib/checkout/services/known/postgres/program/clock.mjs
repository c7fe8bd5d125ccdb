/**
 * Moves `now()` and its like in the app's database, until that is put back. The planner puts the body of an SQL function
 * in place of each call, even for one that was built in. CURRENT_TIMESTAMP is no function, so only defaults can be moved.
 * @param {number} offsetMs
 */
export function clockSql(offsetMs) {
  const ahead = `pg_catalog.make_interval(secs => ${Number(offsetMs) / 1000})`;
  /** @param {string} name @param {string} volatility @param {string} real */
  const moved = (name, volatility, real) =>
    `create or replace function pg_catalog.${name}() returns timestamptz language sql ${volatility}
      as $$ select ${real} + ${ahead} $$;`;
  return `set local lock_timeout = '5s';
    ${moved("now", "stable", "pg_catalog.transaction_timestamp()")}
    ${moved("statement_timestamp", "stable", "pg_catalog.transaction_timestamp()")}
    ${moved("clock_timestamp", "volatile", "pg_catalog.timeofday()::timestamptz")}
    do $$ declare found record; begin
      for found in
        select adrelid::regclass as owner, attname, pg_get_expr(adbin, adrelid) as value
        from pg_attrdef join pg_attribute on attrelid = adrelid and attnum = adnum
        where pg_get_expr(adbin, adrelid) ~ '(CURRENT_(TIME|DATE)|LOCALTIMESTAMP)'
      loop
        execute format('alter table only %s alter %I set default %s', found.owner, found.attname,
          regexp_replace(regexp_replace(regexp_replace(regexp_replace(found.value,
            'CURRENT_TIMESTAMP(\\(\\d\\))?', 'now()', 'g'), 'LOCALTIMESTAMP(\\(\\d\\))?', 'now()::timestamp', 'g'),
            'CURRENT_TIME(\\(\\d\\))?', 'now()::timetz', 'g'), 'CURRENT_DATE', 'now()::date', 'g'));
      end loop;
    end $$;
    -- A change to the schemas makes every connection plan its prepared statements anew.
    create schema wheelhouse_clock; drop schema wheelhouse_clock;`;
}
