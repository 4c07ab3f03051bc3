import { onPhone } from "./shared/remember.js";

export const { get: remembered, put: remember } = onPhone;
