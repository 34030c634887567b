interface Element {
    /** Chrome's own, with the ComputedAccessibilityInfo feature. */
    readonly computedRole: string | null;
    readonly computedName: string | null;
}
