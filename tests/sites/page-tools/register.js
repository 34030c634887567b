// tool(name, execute, more) registers a tool that reports each run, and returns its remover.
globalThis.tool = (name, execute, more = {}) => {
    const controller = new AbortController();
    const definition = {
        name,
        description: `Describes ${name}`,
        execute: (input, call) => {
            call?.signal?.addEventListener("abort", () => report(`cancelled ${name}`));
            report(`ran ${name} ${JSON.stringify(input)}`);
            return execute(input);
        },
        ...more,
    };
    document.modelContext.registerTool(definition, { signal: controller.signal });
    return () => controller.abort();
};
