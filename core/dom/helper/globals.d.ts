interface Element {
    /** Chrome's own, with the ComputedAccessibilityInfo feature. */
    readonly computedRole: string | null;
    readonly computedName: string | null;
}

interface Document {
    readonly featurePolicy?: { allowsFeature(feature: string): boolean };
}

declare const scheduler: { yield(): Promise<void> };
