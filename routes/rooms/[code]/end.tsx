import {
  ConfirmAction,
  confirmedAction,
} from "@/features/groups/rooms/host_actions.tsx";

export const handler = confirmedAction("end");

export default ConfirmAction;
