// The small building blocks that every page is made of.

export * from "@/components/ui/choices.tsx";
export * from "@/components/ui/copyable.tsx";
export * from "@/components/ui/dropdown.tsx";
export * from "@/components/ui/figures.tsx";
export * from "@/components/ui/form.tsx";
export * from "@/components/ui/icon.tsx";
export * from "@/components/ui/link.tsx";
export * from "@/components/ui/menu_link.tsx";
export * from "@/components/ui/qr_code.tsx";
export * from "@/components/ui/rules_fields.tsx";
export * from "@/components/ui/sound_switch.tsx";
export * from "@/components/ui/table.tsx";
export * from "@/components/ui/text.tsx";
export * from "@/components/ui/text_field.tsx";
export * from "@/components/ui/text_page.tsx";
export * from "@/components/ui/translator.ts";
