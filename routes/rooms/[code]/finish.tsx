import {
  ConfirmationPage,
  confirmedAction,
} from "@/features/groups/rooms/actions.tsx";

export const handler = confirmedAction("finish");

export default ConfirmationPage;
