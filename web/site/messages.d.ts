// The module that `web/build` writes from the `page-*` messages of `assets/locales/*.ftl`.
export type MessageKey =
  "loading" | "reload" | "webgl" | "download" | "graphics" | "address" | "crash";

/** By language tag. */
declare const messages: Record<string, Record<MessageKey, string>>;
export default messages;
