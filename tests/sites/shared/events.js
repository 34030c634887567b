// Reports each input event as "event TYPE ID DETAIL", and on request what the controls hold.
const valueOf = (control) => {
    if (control.type === "checkbox" || control.type === "radio") return control.checked;
    if (control.selectedOptions) return [...control.selectedOptions].map((option) => option.value);
    return control.value;
};

const inputEvents = ["pointerdown", "click", "dblclick", "keydown", "keyup", "input", "change"];
for (const type of [...inputEvents, "mouseover", "wheel", "scroll", "submit", "paste"]) {
    const onEvent = (event) => {
        const target = event.composedPath()[0];
        const detail = event.key ?? valueOf(target) ?? "";

        // The browser itself tells a new page where the pointer rests.
        if (type === "mouseover" && !target.id) return;
        report(`event ${type} ${target.id ?? ""} ${detail}`.trim());
    };
    addEventListener(type, onEvent, { capture: true, passive: true });
}

if (window === top) {
    onSignal("values", () => {
        for (const control of document.querySelectorAll("input[id], select[id], textarea[id]"))
            report(`value ${control.id}=${valueOf(control)}`);
    });
}
