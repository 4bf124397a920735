import {
  ConfirmAction,
  confirmedAction,
} from "@/features/groups/rooms/host_actions.tsx";

export const handler = confirmedAction("finish");

export default ConfirmAction;
