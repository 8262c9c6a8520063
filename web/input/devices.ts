// Starts listening to the keyboard, and to gamepads once there is one.
import { reportingFailure } from "../ui/notices";
import { startKeyboard } from "./keyboard";

export function startDevices(): void {
  startKeyboard();
  addEventListener("gamepadconnected", () => {
    reportingFailure(import(/* webpackChunkName: "gamepad" */ "./gamepad")).then(
      ({ pollGamepads }) => pollGamepads(),
      () => {},
    );
  });
}
