import {
  ConfirmationPage,
  confirmedAction,
} from "@/features/groups/rooms/actions.tsx";

export const handler = confirmedAction("end");

export default ConfirmationPage;
