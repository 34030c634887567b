// What the panel and the core say to each other. Every string is untrusted.

type Decision = 'allow' | 'allow_and_read' | 'deny';
type GrantKind = 'read' | 'interact';

interface Prompt {
    id: number;
    action: string;
    origin: string;
    target: string | null;
    values: { label: string; text: string }[];
    note: string | null;
    offersRead: boolean;
}

interface Grant {
    origin: string;
    read: boolean;
    actionsLeft: number;
}

interface Activity {
    /** Seconds since the epoch. */
    time: number;
    tool: string;
    origin: string | null;
    /** "ok", or an error's code. */
    result: string;
}

/** The core passes all of this to show() on every change. */
interface State {
    client: string;
    prompts: Prompt[];
    grants: Grant[];
    /** Newest first. */
    activity: Activity[];
}

type Message =
    | { type: 'ready' }
    | { type: 'answer'; id: number; decision: Decision }
    | { type: 'revoke'; origin: string; grant: GrantKind }
    | { type: 'disconnect' };

/** Takes a Message as JSON. The core may bind it only after the page has loaded. */
declare var tellBridge: ((message: string) => void) | undefined;
