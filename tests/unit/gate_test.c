#include "gate/rules.h"
#include "settings/settings.h"
#include "unit.h"

TEST(a_click_asks_for_the_first_of_its_concerns)
{
    static const struct {
        const char *facts;
        bool double_click;
        const char *concern;
    } clicks[] = {
        {"{'name': 'Next'}", false, "none"},
        {"{'name': 'Next', 'words': 'Next page'}", false, "none"},
        {"{'name': '検索'}", false, "none"},
        {"{'name': 'Next'}", true, "double click"},
        {"{'name': 'Next', 'submits': 'https://a.test/'}", false, "submits"},
        {"{'name': 'Next', 'submits': ''}", false, "submits"},
        {"{'name': 'Next', 'link': {'url': 'https://a.test/'}}", false, "link"},
        {"{'name': 'Delete'}", false, "consequential"},
        {"{'name': 'Next', 'words': 'Pay now'}", false, "consequential"},
        {"{}", false, "no name"},
        {"{'name': ''}", false, "no name"},
        {"{'name': ' \\u200b'}", false, "no name"},
        {"{'name': '\\ue001'}", false, "no name"},
        {"{'words': 'Next'}", false, "no name"},
        {"{'name': 'Delete', 'submits': '', 'link': {}}", true, "submits"},
        {"{'name': 'Delete'}", true, "consequential"},
    };
    for (size_t i = 0; i < COUNT_OF(clicks); i++) {
        AUTO_JSON json_object *facts = json_of(clicks[i].facts);
        const char *concern = click_concern(facts, clicks[i].double_click);
        concern = concern ? concern : "none";
        CHECK(strstr(concern, clicks[i].concern), "%s gives: %s", clicks[i].facts, concern);
    }
}

TEST(each_class_has_its_need)
{
    static const struct {
        enum wmb_approval approval;
        enum need plain, with_concern;
    } classes[] = {
        {WMB_APPROVAL_READ, NEED_READ, NEED_READ},
        {WMB_APPROVAL_GESTURE, NEED_INTERACT, NEED_INTERACT},
        {WMB_APPROVAL_CLICK, NEED_INTERACT, NEED_SENSITIVE},
        {WMB_APPROVAL_FILL, NEED_SENSITIVE, NEED_SENSITIVE},
        {WMB_APPROVAL_KEY, NEED_SENSITIVE, NEED_SENSITIVE},
        {WMB_APPROVAL_DIALOG, NEED_SENSITIVE, NEED_SENSITIVE},
        {WMB_APPROVAL_PAGE_TOOL, NEED_PAGE_TOOL, NEED_PAGE_TOOL},
        {0, NEED_SENSITIVE, NEED_SENSITIVE},
    };
    for (size_t i = 0; i < COUNT_OF(classes); i++) {
        enum wmb_approval approval = classes[i].approval;
        CHECK(need_of(approval, false) == classes[i].plain, "class %d", approval);
        CHECK(need_of(approval, true) == classes[i].with_concern, "class %d, concern", approval);
    }
}

TEST(a_grant_answers_only_its_own_need)
{
    static const struct {
        struct grant grant;
        bool reads, interacts;
    } grants[] = {
        {{false, 0}, false, false},  {{true, 0}, true, false},
        {{false, 1}, false, true},   {{true, ACTIONS_PER_GRANT}, true, true},
        {{false, -1}, false, false},
    };
    for (size_t i = 0; i < COUNT_OF(grants); i++) {
        for (enum need need = NEED_NAVIGATE; need <= NEED_PAGE_TOOL; need++) {
            bool granted = (need == NEED_READ && grants[i].reads) ||
                           (need == NEED_INTERACT && grants[i].interacts);
            CHECK(decide(need, grants[i].grant, 0) == (granted ? VERDICT_GRANTED : VERDICT_ASK),
                  "grant %zu, need %d", i, need);
        }
    }
}

TEST(a_standing_approval_answers_only_its_own_need)
{
    static const unsigned bits[] = {
        [NEED_NAVIGATE] = STANDING_NAVIGATE,    [NEED_READ] = STANDING_READ,
        [NEED_INTERACT] = STANDING_INTERACT,    [NEED_SENSITIVE] = STANDING_SENSITIVE,
        [NEED_PAGE_TOOL] = STANDING_PAGE_TOOLS,
    };
    for (enum need need = NEED_NAVIGATE; need <= NEED_PAGE_TOOL; need++) {
        CHECK(decide(need, (struct grant){0}, bits[need]) == VERDICT_STANDING, "need %d", need);
        CHECK(decide(need, (struct grant){true, 1}, bits[need]) == VERDICT_STANDING,
              "need %d, with a grant", need);
        CHECK(decide(need, (struct grant){0}, ~bits[need]) == VERDICT_ASK,
              "need %d, by the other approvals", need);
    }
}

TEST(a_tier_covers_reading_and_its_own_classes)
{
    static const struct {
        enum wmb_approval approval;
        bool read, interact, page_tools;
    } classes[] = {
        {WMB_APPROVAL_READ, true, true, true},
        {WMB_APPROVAL_GESTURE, false, true, false},
        {WMB_APPROVAL_CLICK, false, true, false},
        {WMB_APPROVAL_FILL, false, true, false},
        {WMB_APPROVAL_KEY, false, true, false},
        {WMB_APPROVAL_DIALOG, false, true, false},
        {WMB_APPROVAL_PAGE_TOOL, false, false, true},
        {0, false, false, false},
        {WMB_APPROVAL_PAGE_TOOL + 1, false, false, false},
    };
    for (size_t i = 0; i < COUNT_OF(classes); i++) {
        enum wmb_approval approval = classes[i].approval;
        CHECK(tier_covers(WMB_TIER_READ, approval) == classes[i].read &&
                  tier_covers(WMB_TIER_INTERACT, approval) == classes[i].interact &&
                  tier_covers(WMB_TIER_PAGE_TOOLS, approval) == classes[i].page_tools,
              "class %d", approval);
    }
}
