/** Where the tests install Postgres and the like, once for all runs. So it is not under a run's own `TMPDIR`. */
export const testServicesHome = "/tmp/wheelhouse-test-services";
