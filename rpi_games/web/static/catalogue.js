// The page's language. Each entry is a message's id and its translation: a string, or for a
// message with a count one for each of the language's plural forms, as in { one: …, other: … }.
// English needs none.

export default { language: "en-GB", messages: {} };
