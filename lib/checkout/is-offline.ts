export { isOffline } from "../sandbox/is-offline";
