// Controlled fields that report the app's state, which is not always what the DOM shows.
import { createElement, useLayoutEffect, useState } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";

function Field({ name, type, initial }) {
    const [value, setValue] = useState(initial);
    useLayoutEffect(() => report(`state ${name}=${value}`), [name, value]);
    const onChange = (event) => setValue(event.target.value);
    return createElement("input", { "aria-label": name, type, value, onChange });
}

const form = createElement(
    "form",
    null,
    createElement(Field, { name: "Name", type: "text", initial: "Old text" }),
    createElement(Field, { name: "Day", type: "date", initial: "2020-01-01" }),
);
flushSync(() => createRoot(document.getElementById("root")).render(form));
