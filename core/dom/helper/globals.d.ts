interface Element {
    /** Chrome's own, with the ComputedAccessibilityInfo feature. */
    readonly computedRole: string | null;
    readonly computedName: string | null;
    readonly editContext?: { readonly text: string } | null;
    readonly activeViewTransition?: ViewTransition | null;
}

interface Document {
    readonly activeViewTransition?: ViewTransition | null;
    readonly featurePolicy?: { allowsFeature(feature: string): boolean };
}

declare const scheduler: { yield(): Promise<void> };

/** Put into the isolated world by the core. */
declare function bridgeMessage(json: string): void;

interface NavigateEvent extends Event {
    readonly destination: { readonly url: string };
    readonly formData: FormData | null;
    readonly navigationType: string;
    readonly sourceElement: Element | null;
}

declare const navigation: {
    addEventListener(type: 'navigate', listener: (event: NavigateEvent) => void): void;
};
